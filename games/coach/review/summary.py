"""What the parts of a review add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from games.coach.advice import Figure
from games.coach.luck import Luck
from games.coach.reasons import LOCKS
from games.coach.review.moments import Mark, Moment
from games.coach.review.parts import Part
from games.coach.review.trials import RISKY_GAP
from games.rules import runs
from games.rules.board import Direction

_MOST_POINTS = 200
_ENDING = 40
"""The move that lost a game is sought among so many last moves, as far as play-outs look."""
_RECOVERY = 0.75
"""A mistake was got away with if the outlook won back this share of what it cost."""
_LOCKING_MOVES = 3
"""The heuristic sees a lock only so many moves ahead."""


class Summary(NamedTuple):
    start: int
    """The moves before the first that was judged."""
    figure: Figure
    marks: str
    better: str
    outlook: Sequence[tuple[int, int]]
    """Enough points for a graph, as (moves made, outlook). The last is the end of the game."""
    accuracy: float | None
    """From 0 to 1. None if no move was a choice."""
    luck: float
    """The share of games whose tiles are less kind."""
    habits: Mapping[str, int]
    lost_at: int | None
    """The moves before the flagged move that lost the game, if one did."""

    def verdict(self, moves_made: int) -> tuple[Mark, Direction] | None:
        """The mark of the move that followed so many, and the coach's own move there."""
        index = moves_made - self.start
        if not 0 <= index < len(self.marks):
            return None
        return Mark(self.marks[index]), next(runs.from_letters(self.better[index]))


def summarise(parts: Sequence[Part], *, is_locked: bool) -> Summary:
    """Takes one or more parts, and whether the game ended on a locked board."""
    start, figure = parts[0].start, parts[0].figure
    marks = "".join(part.marks for part in parts)
    outlook = [value for part in parts for value in part.outlook]
    moments = [moment for part in parts for moment in part.moments]
    choices = len(marks) - marks.count(Mark.FORCED)
    total, variance = map(sum, zip(*(part.luck for part in parts), strict=True))
    end = start + len(marks), 0 if is_locked else outlook[-1]
    return Summary(
        start=start,
        figure=figure,
        marks=marks,
        better="".join(part.better for part in parts),
        outlook=[*_thinned(outlook, start, figure), end],
        accuracy=sum(part.accuracy for part in parts) / choices if choices else None,
        luck=Luck(total=total, variance=variance).kinder_than,
        habits=dict(sum((Counter(part.habits) for part in parts), Counter[str]())),
        lost_at=_losing_move(moments, outlook, start) if is_locked else None,
    )


def _thinned(outlook: Sequence[int], start: int, figure: Figure) -> list[tuple[int, int]]:
    """A point for each span of moves. Points keep its deepest dip, and empty cells are averaged."""
    span = -(-len(outlook) // _MOST_POINTS)
    value_of = min if figure is Figure.POINTS else fmean
    return [
        (start + first, round(value_of(outlook[first : first + span])))
        for first in range(0, len(outlook), span)
    ]


def _losing_move(moments: Sequence[Moment], outlook: Sequence[int], start: int) -> int | None:
    """The costliest of the last flagged moves from which the game never recovered."""
    last = [each for each in moments if each.moves_made >= start + len(outlook) - _ENDING]
    fatal = [each for each in last if _is_fatal(each, outlook[each.moves_made - start :])]
    return max(fatal, key=lambda each: each.cost).moves_made if fatal else None


def _is_fatal(moment: Moment, outlook: Sequence[int]) -> bool:
    """`outlook` runs from the board before the move to the last one."""
    if not moment.survival:
        is_lock = moment.reason is not None and moment.reason.code in LOCKS
        return is_lock and len(outlook) <= _LOCKING_MOVES
    recovered = outlook[0] * (1 - moment.loss * (1 - _RECOVERY))
    is_risky = moment.survival.gap >= RISKY_GAP
    return is_risky and all(later < recovered for later in outlook[1:])
