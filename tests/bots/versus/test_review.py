"""The judge of Versus turns."""

import pytest

from games.bots.review import Turn
from games.bots.versus.review import JUDGE, Fault
from games.rules.board import legal_slides, slide
from games.rules.seats import PerSeat
from games.rules.versus.turns import ACTIONS, Position
from tests.bots.reviewed import judged
from tests.rules.boards import board

MATCHES = [("easy", "two_ahead", "review/0"), ("random", "medium", "review/1")]
# Left leaves a cell with no 2 or 4 beside it. Up, the only other slide, leaves a merge.
NEARLY_LOCKED = board(". 8 16 32 / 64 128 256 512 / 16 32 64 128 / 32 256 512 8")


def verdict_on(cells, lead, action):
    start = Position("judged", cells, 0, PerSeat(1000 + lead, 1000))
    return JUDGE.judge(Turn(40, 39, start, (action,)), ())


def test_a_lock_while_behind():
    chance, mistake = verdict_on(NEARLY_LOCKED, -4, "slide left")
    assert (chance, mistake.better) == (0, ["slide up"])
    assert mistake.reason == (Fault.RISKED_LOCK, {"percent": 100, "points": 4})


def test_a_lock_that_would_have_won():
    assert verdict_on(NEARLY_LOCKED, 4, "slide left") == (1, None)
    _, mistake = verdict_on(NEARLY_LOCKED, 4, "slide up")
    assert (mistake.better, mistake.better_chance) == (["slide left"], 1)
    assert mistake.reason == (Fault.MISSED_LOCK, {"percent": 100, "points": 4})


@pytest.mark.parametrize("match", MATCHES)
def test_the_coming_tiles_change_no_verdict(match):
    for turn, history, chance, mistake in judged("versus", *match)[:15]:
        changed = turn._replace(position=turn.position._replace(seed="another"))
        assert JUDGE.judge(changed, history) == (chance, mistake)


@pytest.mark.parametrize("match", MATCHES)
def test_better_slides_are_legal_and_reasons_are_true(match):
    mistakes = [mistake for *_, mistake in judged("versus", *match) if mistake]
    assert Fault.LEFT_MERGE in {mistake.reason.code for mistake in mistakes}
    for mistake in mistakes:
        made, better = (slide(mistake.board, ACTIONS[a]) for [a] in (mistake.made, mistake.better))
        assert better.moved
        code, params = mistake.reason
        if code == Fault.MISSED_POINTS:
            assert params["points"] == better.points - made.points
        if code == Fault.LEFT_MERGE:
            replies = [slide(made.cells, way).points for way in legal_slides(made.cells)]
            assert params["points"] == max(replies) > params["instead"]
