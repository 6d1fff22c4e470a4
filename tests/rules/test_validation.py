"""The admin's tests show each field's refusals in words. These are the checks of whole terms."""

from dataclasses import replace

from games.rules import validation
from games.rules.bounds import enough_tiles_by_move
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.refusals import refusal
from games.rules.terms import Terms
from tests.rules.boards import board

TWO_TWOS = board("2 2 . . / . . . . / . . . . / . . . .")


def test_a_limit_is_refused_until_enough_tiles_are_dealt_for_the_goal():
    twos = (NewTile(15, 2),) * 6
    terms = Terms(4, Goal(GoalKind.TILE, tile=16), 6, opening=TWO_TWOS, first_tiles=twos)
    assert list(enough_tiles_by_move(terms, "seed")) == [False] * 5 + [True]
    assert validation.why_not_limit(terms, "seed") is None
    too_tight = replace(terms, limit=5)
    assert validation.why_not_limit(too_tight, "seed") == refusal("too_few_tiles", limit=5)


def test_terms_without_a_seed_are_refused_if_any_two_dealt_tiles_meet_the_goal():
    terms = Terms(4, Goal(GoalKind.TILES, tile=4, count=2), 20)
    assert validation.why_not_start(terms, None) == refusal("goal_already_met")
    assert validation.why_not_start(replace(terms, opening=TWO_TWOS), None) is None
