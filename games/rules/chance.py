"""Chance, derived from a seed by hashing.

Stored games must replay for ever, so what a seed produces may never change. That rules out
`random`, whose sequences may differ between Python versions.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from hashlib import shake_256
from typing import NamedTuple, TypeVar

from games.rules.board import Cells, with_tile

_T = TypeVar("_T")

OPENING_TILES = 2


class NewTile(NamedTuple):
    cell: int
    value: int


class ComingTile(NamedTuple):
    """A tile still to be dealt. `ranking` orders the cells, and it lands on the first empty one."""

    value: int
    ranking: tuple[int, ...]

    def on(self, cells: Cells) -> NewTile:
        return NewTile(next(cell for cell in self.ranking if not cells[cell]), self.value)


def rolls(seed: str, purpose: str, count: int) -> tuple[int, ...]:
    """`count` uniform 64-bit numbers that depend on the seed and the purpose alone."""
    digest = shake_256(f"{seed}/{purpose}".encode()).digest(8 * count)
    return struct.unpack(f">{count}Q", digest)


def shuffled(items: Sequence[_T], seed: str, purpose: str) -> tuple[_T, ...]:
    ranks = rolls(seed, purpose, len(items))
    return tuple(items[i] for i in sorted(range(len(items)), key=ranks.__getitem__))


# Each move of a run lists its coming tiles again, and all but one were listed by the move before.
@lru_cache(maxsize=4096)
def coming_tile(cell_count: int, seed: str, number: int) -> ComingTile:
    """Tile `number` of a game, counting from 0.

    Neither its value nor the ranking depends on the board, so everyone who plays a seed gets
    the same values whatever they press, and an undo can't reroll.
    """
    roll, *ranks = rolls(seed, f"tile/{number}", 1 + cell_count)
    ranking = sorted(range(cell_count), key=ranks.__getitem__)
    return ComingTile(4 if roll % 10 == 0 else 2, tuple(ranking))


def new_tile(cells: Cells, seed: str, number: int) -> NewTile:
    return coming_tile(len(cells), seed, number).on(cells)


def opening_board(side: int, seed: str, layout: Cells = ()) -> Cells:
    """Two tiles, dealt on an empty board or among the tiles of a layout."""
    cells = layout or (0,) * side * side
    for number in range(OPENING_TILES):
        cells = with_tile(cells, *new_tile(cells, seed, number))
    return cells
