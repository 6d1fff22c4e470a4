"""The judge of Versus turns."""

from random import Random

import pytest

from games.bots.review import Mistake, Turn
from games.bots.versus.review import JUDGE, Fault, explain
from games.coach.reasons import Explanation
from games.rules.board import legal_slides, slide
from games.rules.seats import PerSeat
from games.rules.versus.turns import ACTIONS, Position, apply, deal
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


def assert_supports(reason, board, lead, made, better):
    """The figures that the reader sees, in the reason and under the boards, favour `better`."""
    code, params = reason
    own, best = slide(board, made), slide(board, better)
    gained = best.points - own.points
    if code == Fault.LEFT_MERGE:
        assert gained + params["points"] - params["instead"] > 0
    if code in (Fault.MISSED_POINTS, Fault.MISSED_SET_UP):
        assert params["points"] > 1
    if code in (Fault.RISKED_LOCK, Fault.CROWDED_BEHIND):
        assert lead + own.points < 0
    if code in (Fault.MISSED_LOCK, Fault.OPEN_AHEAD):
        assert lead + best.points > 0


@pytest.mark.parametrize("match", MATCHES)
def test_the_reason_of_a_flagged_turn_supports_its_advice(match):
    for *_, mistake in judged("versus", *match):
        if mistake:
            ways = ACTIONS[mistake.made[0]], ACTIONS[mistake.better[0]]
            assert_supports(mistake.reason, mistake.board, mistake.lead, *ways)


def test_points_never_argue_for_both_of_two_slides():
    chance, position, seen = Random(0), deal("either way"), set()
    by_points = {Fault.LEFT_MERGE, Fault.MISSED_POINTS}
    for number in range(300):
        ways = list(legal_slides(position.board))
        if len(ways) > 1:
            pair, lead = chance.sample(ways, 2), chance.randint(-30, 30)
            codes = set()
            for order in (pair, pair[::-1]):
                reason = explain(position.board, lead, *order)
                assert_supports(reason, position.board, lead, *order)
                assert not (reason.code in by_points and codes & by_points), (position.board, pair)
                codes.add(reason.code)
            seen |= codes
        position = apply(position, f"slide {chance.choice(ways)}")
        position = deal(f"either way {number}") if position.result else position
    assert seen > by_points


def test_a_stored_reason_that_favours_the_mistake_is_replaced():
    # Left scores 16 and leaves 8. Down scores nothing, and leaves the 16.
    cells = board("8 8 . . / 4 . . . / . . . 4 / . . . .")
    stored = Explanation(Fault.LEFT_MERGE, {"points": 8, "instead": 5})
    mistake = Mistake(cells, 0, ["slide left"], ["slide down"], 0.6, stored, {})
    assert JUDGE.checked_reason(mistake).code != Fault.LEFT_MERGE
