"""The admin's tests show each field's refusals in words. These are the checks of whole terms."""

from dataclasses import replace

from games.rules import validation
from games.rules.bounds import enough_tiles_by_move
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from tests.rules.boards import board

TWO_TWOS = board("2 2 . . / . . . . / . . . . / . . . .")


def test_a_limit_is_refused_until_enough_tiles_are_dealt_for_the_goal():
    twos = (NewTile(15, 2),) * 6
    terms = Terms(4, Goal(GoalKind.TILE, tile=16), 6, opening=TWO_TWOS, first_tiles=twos)
    assert list(enough_tiles_by_move(terms, "seed")) == [False] * 5 + [True]
    assert any(enough_tiles_by_move(terms, "seed"))
    too_tight = replace(terms, limit=5)
    assert not any(enough_tiles_by_move(too_tight, "seed"))


def test_terms_without_a_seed_are_refused_if_any_two_dealt_tiles_meet_the_goal():
    terms = Terms(4, Goal(GoalKind.TILES, tile=4, count=2), 20)
    assert validation.can_open_at_goal(terms, None)
    assert not validation.can_open_at_goal(replace(terms, opening=TWO_TWOS), None)
