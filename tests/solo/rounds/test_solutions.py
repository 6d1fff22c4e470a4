import pytest

from games.rules.runs import replay
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from games.solo.rounds import solutions
from tests.solo.playing import Screen, finished_run

FIRST_MOVES = "/rounds/6/first-moves/"


@pytest.fixture
def round_(client, player):
    client.force_login(player)
    Round.objects.filter(number__lt=6).delete()
    return Round.objects.get(number=6)


def lose(player):
    run = finished_run(player, Slot(Mode.ROUND, 6))
    assert run.ending == "lost"
    return run


def test_the_first_moves_open_after_three_lost_attempts(client, player, rival, round_):
    lose(rival)
    restarted = Screen(client, "/rounds/6/")
    restarted.move()
    restarted.post(do="restart")
    for _ in range(2):
        assert solutions.links_for(lose(player), player) == {}
    assert client.get(FIRST_MOVES).status_code == 403
    assert client.get(FIRST_MOVES, {"window": 0}).status_code == 403

    assert FIRST_MOVES in Screen(client, "/rounds/6/").finish().html
    assert client.get(FIRST_MOVES).status_code == 200
    assert client.get("/rounds/6/solution/").status_code == 403


def test_the_first_moves_show_no_more_than_half_of_the_solution(client, player, round_):
    for _ in range(3):
        lose(player)
    _, *frames = client.get(FIRST_MOVES, {"window": 0}).json()["frames"]
    assert 0 < len(frames) <= len(round_.solution) / 2
    steps = replay(round_.solution[: len(frames)], round_.terms, round_.seed)
    assert [frame["cells"] for frame in frames] == [list(step.after.cells) for step in steps]
    assert client.get(FIRST_MOVES, {"move": 999}).context["move"] == len(frames)


def test_no_solution_is_offered_that_is_missing_or_for_another_board(player, round_):
    run = finished_run(player, Slot(Mode.ROUND, 6), round_.solution)
    assert solutions.links_for(run, player) == {"solution_url": "/rounds/6/solution/"}
    for change in ({"solution": ""}, {"seed": "another"}, {"limit": 99}):
        Round.objects.filter(number=6).update(**change)
        assert solutions.links_for(run, player) == {}
        round_.save()
