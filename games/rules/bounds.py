"""Whether a goal could be met at best, by counting the values of tiles and with no search."""

from collections.abc import Iterator
from itertools import chain
from typing import assert_never

from games.rules import runs
from games.rules.board import Cells
from games.rules.goals import GoalKind
from games.rules.terms import Terms


def enough_tiles_by_move(terms: Terms, seed: str) -> Iterator[bool]:
    """For each move up to the limit, whether the tiles dealt by then could meet the goal.

    Their values don't depend on the moves.
    """
    goal = terms.goal
    assert goal
    opening = [value for value in runs.opening(terms, seed).cells if value]
    coming = (runs.tile_after(made, terms, seed).value for made in range(terms.limit))
    total = usable = points = merges = 0
    for moves_made, value in enumerate(chain(opening, coming), start=1 - len(opening)):
        # Suppose that equal tiles always merge. Then each set bit of `total` is a tile.
        merged = value
        while total & merged:
            merged *= 2
            points += merged
            merges += 1
        total += value
        if value <= goal.tile:
            usable += value
        if moves_made < 1:
            continue
        match goal.kind:
            case GoalKind.TILE:
                yield total >= goal.tile
            case GoalKind.SCORE:
                yield points >= goal.count
            case GoalKind.TILES:
                yield usable >= goal.count * goal.tile
            case GoalKind.MERGES:
                yield usable >= goal.count * goal.tile * 2
            case GoalKind.COMBO:
                yield min(moves_made, merges // 2) >= goal.count
            case _:
                assert_never(goal.kind)


def may_meet_goal(position: runs.Position, terms: Terms) -> bool:
    """False if too few tiles or moves are left for the goal, whichever tiles come."""
    goal, cells, left = terms.goal, position.cells, terms.limit - position.moves_made
    if goal is None:
        return True
    missing = goal.count - position.tally
    match goal.kind:
        case GoalKind.TILE:
            return _most_tiles(goal.tile, cells, left) >= 1
        case GoalKind.SCORE:
            return True  # A merge that is put off scores the same later, so no move wastes points.
        case GoalKind.TILES:
            return _most_tiles(goal.tile, cells, left) >= goal.count
        case GoalKind.MERGES:
            return _most_tiles(goal.tile, cells, left - 1) >= 2 * missing
        case GoalKind.COMBO:
            # A combo takes two tiles away and leaves at least two. The last new tile is too late.
            tiles = len(cells) - cells.count(0) + left - 1
            return min(left, (tiles - 2) // 2) >= missing
        case _:
            assert_never(goal.kind)


def _most_tiles(tile: int, cells: Cells, moves: int) -> int:
    """How many tiles of a value these moves could build, if every new tile were a 4.

    A larger tile is of no use. Nor is one that is too small, since a move at most doubles it.
    """
    on_board = sum(value for value in cells if value <= tile <= value * 2**moves)
    new_in_time = max(0, moves - (tile.bit_length() - (4).bit_length()))
    return (on_board + 4 * new_in_time) // tile
