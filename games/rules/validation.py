"""Checks that the terms of a round make sense."""

from collections.abc import Iterator, Sequence

from games.rules import runs
from games.rules.board import LARGEST_TILE, Cells, is_locked, is_tile
from games.rules.goals import Goal, GoalKind
from games.rules.refusals import Refusal, refusal
from games.rules.terms import Terms

LOWEST_LIMIT = 3
HIGHEST_LIMIT = 10_000

_DEALT_PAIRS = ((2, 2), (2, 4), (4, 4))


def faults(terms: Terms) -> Iterator[Refusal]:
    """The faults that don't depend on the seed. Rule these out before any other check."""
    assert terms.goal
    yield from _faults_of_goal(terms.goal, terms.side)
    if terms.two_stars < 1:
        yield refusal("two_stars_too_low")
    if terms.three_stars <= terms.two_stars:
        yield refusal("marks_out_of_order", two_stars=terms.two_stars)
    elif terms.three_stars >= terms.limit:
        yield refusal("three_stars_too_high", limit=terms.limit, most=terms.limit - 1)
    if terms.opening and not any(terms.opening):
        yield refusal("opening_empty")
    elif terms.opening and is_locked(terms.opening):
        yield refusal("opening_locked")
    if len(terms.first_tiles) > terms.limit:
        yield refusal("too_many_first_tiles", count=len(terms.first_tiles), limit=terms.limit)


def _faults_of_goal(goal: Goal, side: int) -> Iterator[Refusal]:
    if goal.kind.names_a_tile and not is_tile(goal.tile):
        yield refusal("not_a_tile", tile=goal.tile) if goal.tile else refusal("needs_tile")
    elif goal.tile > LARGEST_TILE:
        yield refusal("tile_too_large", largest=LARGEST_TILE)
    if goal.count < goal.kind.least_count:
        yield refusal(f"needs_count_of_{goal.kind}")
    elif goal.kind is GoalKind.TILES and goal.count > side * side:
        yield refusal("too_many_goal_tiles", count=goal.count, side=side)


def can_open_at_goal(terms: Terms, seed: str | None) -> bool:
    """Whether the opening meets the goal. Without a seed, whether any two dealt tiles would."""
    goal = terms.goal
    assert goal
    if seed is not None:
        openings: Sequence[Cells] = [runs.opening(terms, seed).cells]
    else:
        openings = [terms.opening] if terms.opening else _DEALT_PAIRS
    return any(goal.progress(cells, 0, 0) >= goal.target for cells in openings)
