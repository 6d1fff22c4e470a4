"""The marks that a move can get, and the moves that a review flags."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.coach.reasons import Explanation
from games.rules.board import Cells, Direction

_MOST_SHOWN = 5
_LEAST_GAP = 8
"""Of mistakes fewer than this many moves apart, only the worst is among the costliest."""


class Mark(StrEnum):
    """Reviews store these values, one for each move."""

    FORCED = "f"
    BEST = "b"
    GOOD = "g"
    INACCURACY = "i"
    MISTAKE = "m"
    BLUNDER = "x"

    @property
    def is_flagged(self) -> bool:
        return self in (Mark.MISTAKE, Mark.BLUNDER)


class Survival(NamedTuple):
    """The chance of lasting 40 more moves after each of two moves."""

    played: float
    better: float

    @property
    def gap(self) -> float:
        return self.better - self.played


class Moment(NamedTuple):
    """A flagged move."""

    moves_made: int
    """The moves before this one, which is also its index in the run's letters."""
    cells: Cells
    """The board before the move."""
    played: Direction
    better: Direction
    loss: float
    """The share of the points to be expected that it gave away, where it has a `survival`.

    Otherwise it is only for comparing the moments of one run.
    """
    reason: Explanation | None = None
    survival: Survival | None = None
    """None unless the trained engine judged it."""

    @property
    def cost(self) -> float:
        """A loss that the play-outs have seen counts for more than one that is only expected."""
        return self.loss / 4 + (self.survival.gap if self.survival else 0)


def costliest(moments: Iterable[Moment], including: int | None = None) -> list[Moment]:
    """The worst few that aren't close together, in the order of play.

    The one that was made after `including` moves is always among them.
    """
    kept: list[Moment] = []
    for moment in sorted(moments, key=lambda each: (each.moves_made != including, -each.cost)):
        is_apart = all(abs(moment.moves_made - other.moves_made) >= _LEAST_GAP for other in kept)
        if is_apart and len(kept) < _MOST_SHOWN:
            kept.append(moment)
    return sorted(kept)
