"""What the viewer shows of runs and solutions."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules import runs
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from tests.records.replayed import boards_of, careless_run, cells_in, long_run, url
from tests.solo.playing import Screen, finished_run, run_at


@pytest.fixture(autouse=True)
def _logged_in(client, player):
    client.force_login(player)


def slot(response, name):
    return re.search(rf'data-slot="{name}"[^>]*>(.*?)</(dd|p)>', response.text)[1]


def test_the_windows_hold_every_board_once(client, player):
    run = long_run(player, 450)
    windows = [client.get(url("run_replay", run.pk), {"window": n}).json() for n in range(5)]
    assert [window["first"] for window in windows] == [0, 101, 201, 301, 401]
    frames = [frame for window in windows for frame in window["frames"]]
    assert [tuple(frame["cells"]) for frame in frames] == boards_of(run)
    steps = list(runs.replay(run.moves, run.terms, run.seed))
    assert [(tuple(f["destinations"]), f["new_cells"]) for f in frames[1:]] == [
        (step.slide.destinations, [step.tile.cell]) for step in steps
    ]
    for window in windows:
        assert window["frames"][0]["slots"].keys() == {"words", "score", "next", "largest"}
    assert frames[-1]["slots"]["words"].endswith("Play stopped here.")


def test_a_page_opens_at_any_move(client, player):
    run = careless_run(player)
    for query, move in [({}, 0), ({"move": 200}, 200), ({"move": 5, "to": 6}, 6)]:
        assert cells_in(client.get(url("run_replay", run.pk), query)) == boards_of(run)[move]
    end = client.get(url("run_replay", run.pk), {"move": 99_999})
    assert cells_in(end) == tuple(run.cells)
    assert slot(end, "score") == f"{run.score:,}"
    assert slot(end, "words").endswith("The board is locked.")
    assert f'<th scope="row">{run.moves_made}</th><td>{run.score}</td>' in end.text


@pytest.mark.slow
def test_a_long_run_costs_no_more_than_a_short_one(client, player, monkeypatch):
    short, long = long_run(player, 1_200), long_run(player)
    expected = boards_of(long)
    replayed, advance = [], runs.advance
    monkeypatch.setattr(runs, "advance", lambda *args: replayed.append(1) or advance(*args))

    def cost(run, **query):
        replayed.clear()
        with CaptureQueriesContext(connection) as queries:
            response = client.get(url("run_replay", run.pk), query)
        return response, (len(queries), len(replayed))

    cost(short)  # A session's first request makes queries of its own.
    page, page_cost = cost(long, move=19_999)
    window, window_cost = cost(long, window=199)
    assert cells_in(page) == expected[19_999]
    assert [tuple(frame["cells"]) for frame in window.json()["frames"]] == expected[19_901:]
    assert page_cost == cost(short, move=1_199)[1]
    assert window_cost == cost(short, window=11)[1]
    assert 0 < page_cost[1] <= 200
    assert len(page.content) < len(cost(short)[0].content) + 4_000


def test_a_run_without_moves_has_its_opening(client, player):
    run = long_run(player, 0)
    assert cells_in(client.get(url("run_replay", run.pk))) == tuple(run.cells)
    assert len(client.get(url("run_replay", run.pk), {"window": 0}).json()["frames"]) == 1


def test_the_seed_stays_on_the_server(client, player):
    run = careless_run(player)
    for query in ({}, {"window": 0}):
        assert run.seed not in client.get(url("run_replay", run.pk), query).text


@pytest.mark.parametrize("name", ["move", "to", "window"])
@pytest.mark.parametrize("value", ["", "-1", "1.5", "²", "\0", "9" * 5000], ids=range(6))
def test_a_bad_number_is_refused(client, player, name, value):
    run = long_run(player, 3)
    assert client.get(url("run_replay", run.pk), {name: value}).status_code == 400


def test_a_window_past_the_end_is_refused(client, player):
    run = long_run(player, 100)
    assert client.get(url("run_replay", run.pk), {"window": 1}).status_code == 400


def test_only_finished_runs_on_record_open(client, player):
    unfinished = run_at(player, [2, 2] + [0] * 14)
    lesson = finished_run(player, Slot("tutorial", 1))
    assert client.get(url("run_replay", unfinished.pk)).status_code == 403
    assert client.get(url("run_replay", lesson.pk)).status_code == 404
    assert client.get(url("run_replay", 10**18 - 1)).status_code == 404
    assert client.get(f"/replays/runs/{10**30}/").status_code == 404


def test_a_guest_reaches_the_replay_and_the_review_from_the_end_screen(client):
    client.logout()
    screen = Screen(client, "/classic/").finish()
    for name in ("replay", "review"):
        link = re.search(rf'href="([^"]+)" data-open="{name}"', screen.html)[1]
        assert client.get(link).status_code == 200


def clear_first_round(player):
    round_ = Round.objects.get(number=1)
    finished_run(player, Slot(Mode.ROUND, 1), round_.solution)
    return round_


def test_a_solution_opens_only_after_a_clear(client, player, rival):
    clear_first_round(rival)
    for query in ({}, {"window": 0}):
        assert client.get(url("solution", 1), query).status_code == 403
    round_ = clear_first_round(player)
    end = client.get(url("solution", 1), {"move": 999})
    assert "A three-star solution" in end.text
    assert slot(end, "words").endswith("Cleared!")
    frames = client.get(url("solution", 1), {"window": 0}).json()["frames"]
    assert len(frames) == len(round_.solution) + 1
    assert client.get(url("solution", 2)).status_code == 403
    assert client.get(url("solution", 99_999)).status_code == 404


@pytest.mark.parametrize("edit", [{"solution": ""}, {"goal_kind": "tile", "goal_tile": 1024}])
def test_a_solution_that_no_longer_fits_is_not_shown(client, player, edit):
    clear_first_round(player)
    Round.objects.filter(number=1).update(**edit)
    page = client.get(url("solution", 1))
    assert "No solution to show yet" in page.text
    assert 'id="board"' not in page.text
    assert client.get(url("solution", 1), {"window": 0}).status_code == 404


def test_a_solution_is_not_called_three_star_once_it_earns_fewer(client, player):
    round_ = clear_first_round(player)
    Round.objects.filter(number=1).update(three_stars=round_.limit - 1)
    page = client.get(url("solution", 1))
    assert "The best solution known" in page.text
    assert "2 of 3 stars" in page.text
