"""The analysis board gives no advice that asking the coach would charge for or refuse."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.races import boards
from games.rules import daily
from games.rules.board import legal_slides
from games.solo.models import Run
from games.solo.modes import Mode
from tests.matches.lobbies import client_of
from tests.races import racing
from tests.races.open_races import challenging
from tests.records.analysis.asking import address, analysed, values_in
from tests.rules.boards import board
from tests.solo.playing import Screen, run_at

CELLS = board("64 32 8 2 / 4 . . . / . . . . / . . . .")
TURNED_AND_MIRRORED = [
    "2 8 32 64 / . . . 4 / . . . . / . . . .",
    ". . . . / . . . . / 4 . . . / 64 32 8 2",
    ". . . . / . . . . / . . . 4 / 2 8 32 64",
    "64 4 . . / 32 . . . / 8 . . . / 2 . . .",
    ". . 4 64 / . . . 32 / . . . 8 / . . . 2",
    "2 . . . / 8 . . . / 32 . . . / 64 4 . .",
    ". . . 2 / . . . 8 / . . . 32 / . . 4 64",
]


def state(client, cells):
    page = analysed(client, cells, survival="later")
    found = re.search(r'id="opinion"[^>]* data-state="(\w+)"', page.text)[1]
    assert bool(values_in(page)) == ("data-best" in page.text) == (found == "partial")
    return "shown" if found == "partial" else found


def agree(client, cells):
    runs = re.findall(r'name="run" value="(\d+)"', analysed(client, cells).text)
    assert client.post(address(cells), {"run": runs}).url == address(cells)


def cells_on(screen):
    return [int(value) for value in screen["cells"].split(",")]


def test_a_ranked_runs_board_is_withheld_until_its_player_agrees(player, rival):
    run, client = run_at(player, CELLS), client_of(player)
    for cells in [CELLS, *map(board, TURNED_AND_MIRRORED)]:
        assert state(client, cells) == "asking"
    assert state(client_of(rival), CELLS) == "shown"
    assert Run.objects.get(pk=run.pk).is_ranked

    agree(client, board(TURNED_AND_MIRRORED[3]))
    run.refresh_from_db()
    assert run.is_coached
    assert not run.is_ranked
    assert state(client, CELLS) == "shown"


def test_sliding_on_from_a_withheld_board_gives_no_advice_either(player):
    run_at(player, CELLS)
    client = client_of(player)
    daily_opening = cells_on(Screen(client, "/daily/"))
    for cells, withheld in [(CELLS, "asking"), (daily_opening, "refused")]:
        for direction, slid in legal_slides(tuple(cells)).items():
            rolled = client.get(f"{address(cells)}&slide={direction}").url.partition("=")[2]
            assert state(client, list(map(int, rolled.split(",")))) == withheld
            assert state(client, slid.cells) == withheld
    assert state(client, board("64 32 8 2 / 8 . . 4 / . . . . / . . . .")) == "shown"
    assert values_in(analysed(client, board("64 32 8 / 2 4 . / . . .")))


def test_a_run_that_is_set_aside_is_asked_about_too(player):
    run_at(player, CELLS, is_set_aside=True)
    assert state(client_of(player), CELLS) == "asking"


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_run_with_nothing_to_lose_is_not_asked_about(player, is_finished):
    fields = {"finished_at": timezone.now(), "ending": "left"} if is_finished else {"counts": False}
    run_at(player, CELLS, **fields)
    assert state(client_of(player), CELLS) == "shown"


def test_agreeing_unranks_no_run_but_the_one_that_was_asked_about(player, rival):
    asked, client = run_at(player, CELLS), client_of(player)
    others = run_at(rival, CELLS)
    Screen(client, "/classic/").move()
    run_at(player, CELLS, is_set_aside=True)
    client.post(address(CELLS), {"run": [asked.pk, others.pk]})
    assert [run.is_ranked for run in Run.objects.all()] == [True] * 3


def test_a_round_in_progress_counts_as_asking_the_coach(player):
    client = client_of(player)
    screen = Screen(client, "/rounds/1/")
    screen.move()
    assert "one star at most" in analysed(client, cells_on(screen)).text
    agree(client, cells_on(screen))
    assert screen.run.is_coached
    assert state(client, cells_on(screen)) == "shown"


def test_a_daily_attempt_is_refused_while_it_can_count(player, time_machine):
    client = client_of(player)
    screen = Screen(client, "/daily/")
    opening = cells_on(screen)
    assert state(client, opening) == "refused"
    screen.move()
    client.post(address(cells_on(screen)), {"run": screen.run.pk})
    assert state(client, cells_on(screen)) == "refused"
    assert state(client, opening) == "shown"
    assert (screen.run.mode, screen.run.is_ranked) == (Mode.DAILY, True)

    time_machine.move_to(daily.counts_until(screen.run.day) + timedelta(seconds=1))
    assert state(client, cells_on(screen)) == "shown"


@pytest.mark.django_db
def test_a_racers_board_is_refused_until_the_race_is_over():
    series = racing.started(racing.hosted("Bo", "Cy"))
    client = client_of(racing.racer(series, "Bo").player)
    assert state(client, boards.opening_cells(series.latest_race())) == "refused"
    cells = racing.play(series, "Bo", "ldru").cells
    assert state(client, cells) == "refused"
    racing.run_out(series)
    assert state(client, cells) == "shown"


def test_a_board_in_an_open_race_is_refused(player, rival):
    race = challenging.set_by(rival)
    run = challenging.play(race, challenging.joined(race, "Ada", player))
    assert state(client_of(player), run.cells) == "refused"
