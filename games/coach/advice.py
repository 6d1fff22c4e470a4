"""The coach's opinion of a position, which is behind every piece of its advice.

The searches take from a millisecond to a good part of a second, so call them in a worker process.
"""

from enum import StrEnum
from typing import NamedTuple

from games.coach import expectimax
from games.coach.engine import positions
from games.coach.lines import pack
from games.rules.board import Cells, Direction


class Figure(StrEnum):
    """What an opinion's numbers mean. Reviews store these values."""

    POINTS = "points"
    """The points still to be expected, by the trained engine. It knows only 4×4."""
    RATING = "rating"
    """A heuristic's rating on another size of board. Only the differences mean anything."""
    GOAL = "goal"
    """How near a move leads to the goal of a round or a daily."""


class Opinion(NamedTuple):
    figure: Figure
    values: dict[Direction, float]
    """Each legal move. Higher is better."""

    @property
    def best(self) -> Direction | None:
        return max(self.values, key=self.values.__getitem__, default=None)


def engine_knows(cells: Cells) -> bool:
    return len(cells) == 16


def weigh(cells: Cells) -> Opinion:
    """The moves of an endless game, on a board of any size."""
    if engine_knows(cells):
        return Opinion(Figure.POINTS, positions.values(cells))
    return Opinion(Figure.RATING, expectimax.Search(pack(cells), expectimax.REVIEW).values())
