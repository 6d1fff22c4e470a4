"""How soon a goal could be met at best, judging only by the values of the tiles that are dealt.

Those values don't depend on the moves, so no search is needed.
"""

from collections.abc import Iterator
from itertools import chain
from typing import assert_never

from games.rules import runs
from games.rules.goals import GoalKind
from games.rules.terms import Terms


def enough_tiles_by_move(terms: Terms, seed: str) -> Iterator[bool]:
    """For each move up to the limit, whether the tiles dealt by then could meet the goal."""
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
