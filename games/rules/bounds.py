"""How soon a goal could be met at best, judging only by the values of the tiles that are dealt.

Those values don't depend on the moves, so no search is needed.
"""

from collections.abc import Iterator

from games.rules import runs
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms


def enough_tiles_by_move(terms: Terms, seed: str) -> Iterator[bool]:
    """For each move up to the limit, whether the tiles dealt by then could meet the goal."""
    assert terms.goal
    dealt = _DealtTiles(terms.goal)
    for value in filter(None, runs.opening(terms, seed).cells):
        dealt.add(value)
    for made in range(terms.limit):
        dealt.add(runs.tile_after(made, terms, seed).value)
        yield dealt.might_meet_goal(made + 1)


class _DealtTiles:
    """Every tile dealt so far, fused as if any two equal tiles could meet at any time."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._total = 0
        """The sum of the tiles. Each of its bits is a tile that is left when all have fused."""
        self._usable = 0
        """The sum of the tiles that are no larger than the goal's tile."""
        self._points = self._fusions = 0

    def add(self, value: int) -> None:
        if value <= self._goal.tile:
            self._usable += value
        carry = value
        while self._total & carry:
            carry *= 2
            self._points += carry
            self._fusions += 1
        self._total += value

    def might_meet_goal(self, moves_made: int) -> bool:
        goal = self._goal
        match goal.kind:
            case GoalKind.TILE:
                return self._total >= goal.tile
            case GoalKind.SCORE:
                return self._points >= goal.count
            case GoalKind.TILES:
                return self._usable >= goal.count * goal.tile
            case GoalKind.MERGES:
                return self._usable >= goal.count * goal.tile * 2
            case GoalKind.COMBO:
                return min(moves_made, self._fusions // 2) >= goal.count
