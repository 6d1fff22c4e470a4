"""Many boards of any one size in a NumPy array, with their slides and their new tiles."""

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.bitboards import CHANCE_OF_FOUR, Values
from games.coach.lines import Line, join, to_start
from games.rules.board import Cells, Direction
from games.rules.chance import ComingTile

Grids = NDArray[np.uint8]
"""The last axis has a board's ranks: 0 for an empty cell, 1 for a 2, 2 for a 4."""

SLIDES = (Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN)
"""The order in which `slides` gives its results."""


def grids_of(boards: Iterable[Cells]) -> Grids:
    return np.log2(np.maximum(list(boards), 1)).astype(np.uint8)


def slides(boards: Grids) -> Grids:
    """The boards after each of the four slides, legal or not."""
    lines = lines_of(boards)
    distinct, places = distinct_lines(np.stack([lines, lines[..., ::-1]]))
    slid = np.frombuffer(join(map(to_start, distinct)), np.uint8).reshape(len(distinct), -1)
    to_starts, to_ends = slid.take(places, axis=0)
    (left, up), (right, down) = np.split(to_starts, 2, 1), np.split(to_ends[..., ::-1], 2, 1)
    return np.stack([left, right, up.swapaxes(1, 2), down.swapaxes(1, 2)]).reshape(4, *boards.shape)


def lines_of(boards: Grids) -> Grids:
    """Each board's rows, and then its columns."""
    side = isqrt(boards.shape[-1])
    squares = boards.reshape(-1, side, side)
    return np.hstack([squares, squares.swapaxes(1, 2)])


def distinct_lines(lines: Grids) -> tuple[list[Line], NDArray[np.intp]]:
    """The lines without their many repeats, and where each of the given ones is among them."""
    *shape, side = lines.shape
    # Sorting is quickest on whole numbers, so each line is padded to the eight bytes of one.
    padded = np.zeros((*shape, 8), np.uint8)
    padded[..., :side] = lines
    distinct, places = np.unique(padded.view(np.uint64).ravel(), return_inverse=True)
    return [line[:side] for line in distinct.view("V8").tolist()], places.reshape(shape)


class Tiles(NamedTuple):
    """Coming tiles. As in the rules, each lands on the empty cell that it most prefers."""

    ranks: NDArray[np.int64]
    preferences: Values
    """One more axis than `ranks`, with a positive number for each cell."""

    @classmethod
    def of(cls, tiles: Sequence[ComingTile]) -> Self:
        # A fixed tile names its own cell twice.
        places = np.argsort([list(dict.fromkeys(tile.ranking)) for tile in tiles])
        return cls(np.array([tile.value // 2 for tile in tiles]), 1 / (1 + places))

    @classmethod
    def at_random(cls, shape: tuple[int, ...], cell_count: int, rng: np.random.Generator) -> Self:
        return cls(1 + (rng.random(shape) < CHANCE_OF_FOUR), 1 + rng.random((*shape, cell_count)))

    def dealt_on(self, boards: Grids) -> Grids:
        """The tiles and the boards are broadcast together."""
        cells = ((boards == 0) * self.preferences).argmax(axis=-1, keepdims=True)
        is_dealt = np.arange(boards.shape[-1]) == cells
        return np.where(is_dealt, self.ranks[..., None].astype(np.uint8), boards)
