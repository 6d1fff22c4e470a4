"""A square board and what a slide does to it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

Cells = tuple[int, ...]
"""Tile values row by row from the top left; 0 is an empty cell."""

LARGEST_TILE = 131072
"""The largest tile allowed in an opening board or a goal, since 4×4 can reach no larger."""

SIDES = (3, 4, 5, 6)
_SIDES = {side * side: side for side in SIDES}


class Direction(StrEnum):
    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"


class Slide(NamedTuple):
    cells: Cells
    """The board after the slide, before any new tile."""
    points: int
    moved: bool
    fusions: tuple[int, ...]
    """The value of each tile that a merge made."""
    destinations: tuple[int, ...]
    """For each cell, where its tile went. An empty cell points at itself."""


def side_of(cells: Sequence[int]) -> int:
    try:
        return _SIDES[len(cells)]
    except KeyError:
        raise ValueError(f"A board has 9, 16, 25 or 36 cells, not {len(cells)}.") from None


def is_tile(value: int) -> bool:
    return value >= 2 and value.bit_count() == 1


@cache
def _lines(side: int, direction: str) -> tuple[tuple[int, ...], ...]:
    """The cells of each row or column, starting from the wall that tiles move towards."""
    direction = Direction(direction)
    if direction in (Direction.LEFT, Direction.RIGHT):
        lines = [range(row * side, (row + 1) * side) for row in range(side)]
    else:
        lines = [range(column, side * side, side) for column in range(side)]
    step = 1 if direction in (Direction.LEFT, Direction.UP) else -1
    return tuple(tuple(line[::step]) for line in lines)


def slide(cells: Sequence[int], direction: str) -> Slide:
    """Push every tile towards one wall, merging equal neighbours. A tile merges only once."""
    after = [0] * len(cells)
    destinations = list(range(len(cells)))
    fusions = []
    for line in _lines(side_of(cells), direction):
        filled = 0
        mergeable = 0
        for cell in line:
            value = cells[cell]
            if not value:
                continue
            if value == mergeable:
                value *= 2
                fusions.append(value)
                mergeable = 0
            else:
                mergeable = value
                filled += 1
            destinations[cell] = line[filled - 1]
            after[line[filled - 1]] = value
    result = tuple(after)
    return Slide(result, sum(fusions), result != tuple(cells), tuple(fusions), tuple(destinations))


def legal_slides(cells: Sequence[int]) -> dict[Direction, Slide]:
    """The slides that would change the board."""
    return {way: result for way in Direction if (result := slide(cells, way)).moved}


def is_locked(cells: Sequence[int]) -> bool:
    """Whether the board is full and no two neighbours are equal."""
    side = side_of(cells)
    if 0 in cells:
        return False
    across = any(cells[i] == cells[i + 1] for i in range(len(cells)) if (i + 1) % side)
    down = any(cells[i] == cells[i + side] for i in range(len(cells) - side))
    return not (across or down)


def with_tile(cells: Cells, cell: int, value: int) -> Cells:
    return (*cells[:cell], value, *cells[cell + 1 :])
