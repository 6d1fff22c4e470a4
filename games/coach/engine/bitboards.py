"""A 4×4 board as one 64-bit integer, with a tile's rank in each four bits (1 for a 2, 2 for a 4).

The top left cell has the lowest bits. The functions that turn and slide boards use nothing but
shifts and look-ups, so they take a whole array of boards in the search, and compile for a single
board in the trainer.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.rules.board import Direction

Boards = NDArray[np.int64]
Values = NDArray[np.float64]

DIRECTIONS = (Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP)
"""The order in which `slides` gives its results."""

HIGHEST_RANK = 15
CHANCE_OF_FOUR = 0.1
CELL_SHIFTS = 4 * np.arange(16)


def from_ranks(ranks: Sequence[int]) -> Boards:
    """An array that holds one board."""
    return np.bitwise_or.reduce(np.array([ranks]) << CELL_SHIFTS, axis=1)  # type: ignore[no-any-return]


def ranks_of(boards: Boards) -> Boards:
    """A row of 16 ranks for each board."""
    return boards[:, None] >> CELL_SHIFTS & 15


def swap_bits(boards: Boards, mask: int, distance: int) -> Boards:
    """Swap the bits of the mask with those that lie so far above them."""
    differences = (boards ^ boards >> distance) & mask
    return boards ^ differences ^ differences << distance


def transposed(boards: Boards) -> Boards:
    return swap_bits(swap_bits(boards, 0x0000F0F00000F0F0, 12), 0x00000000FF00FF00, 24)


def mirrored(boards: Boards) -> Boards:
    """Left and right exchanged."""
    return swap_bits(swap_bits(boards, 0x0F0F0F0F0F0F0F0F, 4), 0x00FF00FF00FF00FF, 8)


def flipped(boards: Boards) -> Boards:
    """Top and bottom exchanged."""
    return swap_bits(swap_bits(boards, 0x0000FFFF0000FFFF, 16), 0x00000000FFFFFFFF, 32)


def _slide_every_row() -> tuple[Boards, Boards]:
    """Each of the 65,536 rows after a slide to the left, and the points that the slide scores."""
    rows = np.arange(1 << 16)
    slid, points, filled, mergeable = (np.zeros_like(rows) for _ in range(4))
    for shift in CELL_SHIFTS[:4]:
        rank = rows >> shift & 15
        merges = (rank > 0) & (rank == mergeable)
        stays = (rank > 0) & ~merges
        # Four bits hold no higher rank, so the two largest tiles merge into one of the same rank.
        grows = merges & (rank < HIGHEST_RANK)
        slid += (stays * rank << 4 * filled) + (grows << 4 * np.maximum(filled - 1, 0))
        points += merges * (2 << rank)
        filled += stays
        mergeable = np.where(rank > 0, stays * rank, mergeable)
    return slid, points


LEFT_ROWS, ROW_POINTS = _slide_every_row()
RIGHT_ROWS = mirrored(LEFT_ROWS[mirrored(np.arange(1 << 16))])


def slide_rows(boards: Boards) -> tuple[Boards, Boards, Boards]:
    """The boards after a slide to the left and one to the right, and what either scores."""
    a, b, c, d = (
        boards & 0xFFFF,
        boards >> 16 & 0xFFFF,
        boards >> 32 & 0xFFFF,
        boards >> 48 & 0xFFFF,
    )
    return (
        LEFT_ROWS[a] | LEFT_ROWS[b] << 16 | LEFT_ROWS[c] << 32 | LEFT_ROWS[d] << 48,
        RIGHT_ROWS[a] | RIGHT_ROWS[b] << 16 | RIGHT_ROWS[c] << 32 | RIGHT_ROWS[d] << 48,
        ROW_POINTS[a] + ROW_POINTS[b] + ROW_POINTS[c] + ROW_POINTS[d],
    )


def slides(boards: Boards) -> tuple[tuple[Boards, ...], tuple[Boards, ...]]:
    """The boards after each of the four slides, legal or not, and the points of each."""
    left, right, across = slide_rows(boards)
    up, down, along = slide_rows(transposed(boards))
    return (transposed(down), left, right, transposed(up)), (along, across, across, along)
