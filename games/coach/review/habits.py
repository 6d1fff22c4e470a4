"""The habits that take a beginner to 2048, measured on their own game.

The coach can rescue nearly any early board, so a short game has few costly moves. What ends it is
the way that all of its moves were chosen.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from games.coach import shapes
from games.coach.review.judging import Judgement
from games.coach.review.moments import Mark
from games.rules.board import legal_slides

_LEAST_TILE = 32
"""Until there is such a tile, it doesn't matter where anything stands."""
_CROWDED = 3
_NEARLY_FULL = 2
_FEWEST_CHANCES = 15
_MOST_SHOWN = 3


class Habit(StrEnum):
    """Reviews store these values. The most useful comes first."""

    CORNER = "corner"
    """The largest tile is in a corner."""
    NEIGHBOUR = "neighbour"
    """The two largest tiles touch."""
    CARE = "care"
    """On a nearly full board, the move is the best or a good one."""
    ORDER = "order"
    """No small tile is wedged between two large ones."""
    ROOM = "room"
    """On a crowded board, the move merges tiles if any move can."""


_AIMS = {
    Habit.CORNER: 0.85,
    Habit.NEIGHBOUR: 0.7,
    Habit.CARE: 0.8,
    Habit.ORDER: 0.7,
    Habit.ROOM: 0.7,
}
"""A habit is pointed out if it was kept less often than this."""


class Lapse(NamedTuple):
    habit: Habit
    share: float
    """How often the habit was kept, of the moves at which it could have been."""


def count(moves: Iterable[Judgement]) -> Counter[str]:
    """Each habit's chances under its name, and how many of them were taken under "NAME kept"."""
    counts: Counter[str] = Counter()
    for move in moves:
        for habit, is_kept in _chances(move):
            counts.update({habit.value: 1, f"{habit} kept": int(is_kept)})
    return counts


def lapses(counts: Mapping[str, int]) -> list[Lapse]:
    measured = [
        Lapse(habit, counts.get(f"{habit} kept", 0) / counts[habit])
        for habit in Habit
        if counts.get(habit, 0) >= _FEWEST_CHANCES
    ]
    return [lapse for lapse in measured if lapse.share < _AIMS[lapse.habit]][:_MOST_SHOWN]


def _chances(move: Judgement) -> Iterator[tuple[Habit, bool]]:
    cells, played = move.cells, move.played
    if max(cells) < _LEAST_TILE:
        return
    slides = legal_slides(cells)
    after = slides[played].cells
    largest, second = sorted(after, reverse=True)[:2]
    yield Habit.CORNER, shapes.is_cornered(after)
    if cells.count(0) <= _NEARLY_FULL and move.mark is not Mark.FORCED:
        yield Habit.CARE, move.mark in (Mark.BEST, Mark.GOOD)
    if second >= _LEAST_TILE:
        yield Habit.NEIGHBOUR, shapes.touch(after, largest, second)
        wedges = shapes.wedged(after)
        yield Habit.ORDER, not any(side >= max(_LEAST_TILE, 4 * tile) for _, side, tile in wedges)
    if cells.count(0) <= _CROWDED and any(slid.fusions for slid in slides.values()):
        yield Habit.ROOM, bool(slides[played].fusions)
