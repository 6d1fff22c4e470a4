"""The analysis board, as a browser without scripts sees it."""

import re
from dataclasses import replace

import pytest

from games import coach
from games.coach.advice import Figure, Opinion
from games.coach.analysis import Analysis
from games.coach.engine import positions
from games.realtime.work import workers
from games.records.analysis import views
from games.records.analysis.moves import moves_in
from games.rules.board import legal_slides, slide
from tests.records.analysis.asking import HTMX, analysed, values_in
from tests.records.replayed import boards_of, careless_run, cells_in, url
from tests.rules.boards import board

pytestmark = pytest.mark.django_db

CROWDED = board("8 16 8 16 / 16 8 16 8 / 64 32 64 128 / 32 64 128 .")
OPEN = board("1024 512 256 128 / 2 . . 64 / . . . . / . . . .")


def test_each_legal_move_has_the_engines_value_and_the_best_is_marked(client):
    page, expected = analysed(client, OPEN), coach.values(OPEN)
    assert values_in(page) == {way: round(value) for way, value in expected.items()}
    assert set(expected) == {"left", "right", "down"}
    assert f'data-best="{max(expected, key=expected.get)}"' in page.text
    assert "Your largest tile, the 1024, left its corner." in page.text
    assert "Expected points" in page.text


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (0.001, 1), (0.52, 52), (0.999, 99), (1, 100)]
)
def test_survival_is_never_rounded_to_a_certainty(client, monkeypatch, chance, shown):
    monkeypatch.setattr(positions, "survival", lambda cells: {"down": chance, "right": chance})
    assert re.findall(r"<b>(\d+)%</b>", analysed(client, CROWDED).text) == [str(shown)] * 2


@pytest.mark.parametrize(
    ("value", "chance", "remark"),
    [(99_950, 0.88, "About as good"), (99_950, 0.5, "The board is much"), (90_000, 0.88, "")],
)
def test_a_move_with_no_plain_reason_is_judged_by_its_figures(value, chance, remark):
    opinion = Opinion(Figure.POINTS, {"up": 100_000, "left": value})
    left, up, *_ = moves_in(Analysis(opinion, {}, {"up": 0.9, "left": chance}))
    assert left.remark.startswith(remark)
    assert (bool(left.remark), up.remark) == (bool(remark), "")


def test_a_move_that_is_safer_than_the_best_one_is_explained():
    opinion = Opinion(Figure.POINTS, {"up": 100_000, "left": 90_000})
    left, *_ = moves_in(Analysis(opinion, {}, {"up": 0.6, "left": 0.9}))
    assert left.remark.startswith("Safer than the best move")


def test_the_script_can_leave_survival_for_later(client, monkeypatch):
    monkeypatch.delattr(positions, "survival")
    part = analysed(client, OPEN, headers=HTMX, survival="later")
    assert 'data-state="partial"' in part.text
    assert "<html" not in part.text
    assert len(values_in(part)) == 3


@pytest.mark.parametrize("side", [3, 5, 6])
def test_other_sizes_say_that_they_show_a_rating(client, side):
    page = analysed(client, (2, 4) + (0,) * (side * side - 2))
    assert set(values_in(page)) == {"right", "down"}
    assert "its ratings are not points" in page.text
    assert "Expected points" not in page.text


def test_huge_tiles_are_weighed_with_a_warning(client):
    cells = board("131072 131072 65536 32768 / 2 . . . / . . . . / . . . .")
    page = analysed(client, cells)
    assert set(values_in(page)) == set(legal_slides(cells))
    assert values_in(page)["left"] >= 262144
    assert "its figures are rough" in page.text
    assert analysed(client, slide(cells, "left").cells).status_code == 200


@pytest.mark.parametrize(
    ("cells", "status", "words"),
    [
        ("", 200, "The board is empty"),
        ("0," * 24 + "0", 200, "The board is empty"),
        ("2,4,2,4,4,2,4,2," * 2, 200, "The board is locked"),
        ("2,4,8", 400, "16 cells, but this has 3"),
        ("2," * 23 + "2", 400, "25 cells, but this has 24"),
        ("3" + ",0" * 15, 400, "“3” in row 1 is not a tile"),
        (f"{2**21}" + ",0" * 15, 400, "from 2 to 1048576"),
    ],
)
def test_a_board_without_moves_says_why(client, cells, status, words):
    page = client.get("/analysis/", {"cells": cells})
    assert (page.status_code, values_in(page)) == (status, {})
    assert words in page.text


def test_a_pasted_board_gets_its_own_address(client):
    text = "| 2 | | |\n|---|---|---|\n| | 1,024 | |\n| | | 4 |\n"
    assert analysed(client, OPEN, board=text).url == "/analysis/?cells=2,0,0,0,1024,0,0,0,4"
    assert analysed(client, OPEN, board=text, headers=HTMX).text == "2,0,0,0,1024,0,0,0,4"


def test_an_unreadable_paste_loses_neither_the_text_nor_the_board(client):
    page = analysed(client, OPEN, board="2 4 <b>")
    assert page.status_code == 400
    assert "2 4 &lt;b&gt;</textarea>" in page.text
    assert tuple(cells_in(page)) == OPEN


def test_a_move_without_scripts_rolls_a_new_tile(client):
    after = cells_in(client.get(analysed(client, OPEN, slide="left").url))
    changes = [
        pair for pair in zip(slide(OPEN, "left").cells, after, strict=True) if len({*pair}) > 1
    ]
    assert changes in ([(0, 2)], [(0, 4)])
    assert tuple(cells_in(client.get(analysed(client, OPEN, slide="up").url))) == OPEN


def test_a_busy_coach_leaves_the_board_on_the_page(client, monkeypatch):
    def refuse(search):
        raise workers.Busy

    monkeypatch.setattr(workers.advice, "wait_for", refuse)
    page = analysed(client, OPEN)
    assert (page.status_code, tuple(cells_in(page))) == (503, OPEN)
    assert "The coach is busy" in page.text
    assert analysed(client, OPEN, headers=HTMX).text.startswith("The coach is busy")


@pytest.mark.parametrize(("limit", "quick"), [("_BOARD_LIMIT", 429), ("_SURVIVAL_LIMIT", 200)])
def test_analysis_is_limited_in_rate(client, monkeypatch, limit, quick):
    monkeypatch.setattr(views, limit, replace(getattr(views, limit), count=1, seconds=10**9))
    assert analysed(client, OPEN).status_code == 200
    refused = analysed(client, OPEN)
    assert (refused.status_code, values_in(refused)) == (429, {})
    assert "Too many boards" in refused.text
    assert analysed(client, OPEN, survival="later").status_code == quick


def test_a_replay_links_to_the_board_that_it_shows(client, player):
    run = careless_run(player)
    client.force_login(player)
    page = client.get(url("run_replay", run.pk), {"move": 7})
    link = re.search(r'id="analyse"[^>]* href="([^"]+)"', page.text)[1]
    assert tuple(cells_in(client.get(link))) == tuple(boards_of(run)[7])
