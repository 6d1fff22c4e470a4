"""Why the terms of a round make no sense. Each function gives None when they do."""

from collections.abc import Sequence

from games.rules import runs
from games.rules.board import LARGEST_TILE, Cells, is_locked, is_tile
from games.rules.bounds import enough_tiles_by_move
from games.rules.chance import NewTile
from games.rules.goals import GoalKind
from games.rules.refusals import Refusal, refusal
from games.rules.terms import Terms

LOWEST_LIMIT = 3
HIGHEST_LIMIT = 10_000

_DEALT_PAIRS = ((2, 2), (2, 4), (4, 4))


def why_not_goal_tile(tile: int | None) -> Refusal | None:
    if tile is None:
        return refusal("needs_tile")
    if not is_tile(tile):
        return refusal("not_a_tile", tile=tile)
    if tile > LARGEST_TILE:
        return refusal("tile_too_large", largest=LARGEST_TILE)
    return None


def why_not_goal_count(count: int, kind: GoalKind, side: int | None) -> Refusal | None:
    if count < kind.least_count:
        return refusal(f"needs_count_of_{kind}")
    if kind is GoalKind.TILES and side and count > side * side:
        return refusal("too_many_goal_tiles", count=count, side=side)
    return None


def why_not_two_stars(two_stars: int) -> Refusal | None:
    return refusal("two_stars_too_low") if two_stars < 1 else None


def why_not_three_stars(three_stars: int, two_stars: int, limit: int) -> Refusal | None:
    if three_stars <= two_stars:
        return refusal("marks_out_of_order", two_stars=two_stars)
    if three_stars >= limit:
        return refusal("three_stars_too_high", limit=limit, most=limit - 1)
    return None


def why_not_opening(cells: Cells) -> Refusal | None:
    """An opening with no cells at all is fine: the seed deals it."""
    if cells and not any(cells):
        return refusal("opening_empty")
    if cells and is_locked(cells):
        return refusal("opening_locked")
    return None


def why_not_first_tiles(tiles: Sequence[NewTile], limit: int) -> Refusal | None:
    if len(tiles) > limit:
        return refusal("too_many_first_tiles", count=len(tiles), limit=limit)
    return None


def why_not_start(terms: Terms, seed: str | None) -> Refusal | None:
    """The opening must not meet the goal. Without a seed, no two dealt tiles may meet it."""
    goal = terms.goal
    assert goal
    openings: Sequence[Cells]
    if seed is not None:
        openings = [runs.opening(terms, seed).cells]
    else:
        openings = [terms.opening] if terms.opening else _DEALT_PAIRS
    is_met = any(goal.progress(cells, 0, 0) >= goal.target for cells in openings)
    return refusal("goal_already_met") if is_met else None


def why_not_limit(terms: Terms, seed: str) -> Refusal | None:
    """Terms that pass may still be impossible. Only the prover can show that they aren't."""
    is_enough = any(enough_tiles_by_move(terms, seed))
    return None if is_enough else refusal("too_few_tiles", limit=terms.limit)
