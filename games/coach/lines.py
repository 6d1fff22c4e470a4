"""Boards in a form that is quick to search: one byte a cell, slid by looking up whole lines.

A byte holds a tile's rank (1 for a 2, 11 for a 2048), so no tile is too large. Each line's slide
is worked out by the rules when it is first needed, since 5×5 has millions of possible lines.
"""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeVar

from games.rules.board import Cells, Direction, Slide, slide

_V = TypeVar("_V")

Board = bytes
Line = bytes

_MOST_ENTRIES = 150_000
"""Keeps the memos of a long-lived worker to a few tens of megabytes."""

join = b"".join


class Memo(dict[bytes, _V]):
    """A function's results by argument. A known result costs only a dict look-up."""

    def __init__(self, compute: Callable[[bytes], _V]) -> None:
        self._compute = compute

    def __missing__(self, key: bytes) -> _V:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        self[key] = value = self._compute(key)
        return value


def pack(cells: Sequence[int]) -> Board:
    return bytes(value and value.bit_length() - 1 for value in cells)


def unpack(board: Board) -> Cells:
    return tuple(rank and 1 << rank for rank in board)


def with_rank(board: Board, cell: int, rank: int) -> Board:
    return board[:cell] + bytes((rank,)) + board[cell + 1 :]


def slide_line(line: Line) -> Slide:
    """Slide one line towards its start, as the top row of an otherwise empty board."""
    return slide(unpack(line.ljust(len(line) ** 2, b"\0")), Direction.LEFT)


to_start = Memo(lambda line: pack(slide_line(line).cells[: len(line)])).__getitem__
to_end = Memo(lambda line: to_start(line[::-1])[::-1]).__getitem__

_Splitter = Callable[[Board], tuple[Line, ...]]


class Grid:
    """Splits the boards of one size into rows and columns."""

    def __init__(self, side: int) -> None:
        rows = [slice(row * side, (row + 1) * side) for row in range(side)]
        columns = [slice(column, None, side) for column in range(side)]
        self.rows: _Splitter = itemgetter(*rows)
        self.columns: _Splitter = itemgetter(*columns)
        self.lines: _Splitter = itemgetter(*rows, *columns)

    def slides(self, board: Board) -> list[tuple[Direction, Board]]:
        """The slides that change the board."""
        rows, columns = self.rows(board), self.columns(board)
        every = (
            (Direction.DOWN, join(self.columns(join(map(to_end, columns))))),
            (Direction.LEFT, join(map(to_start, rows))),
            (Direction.RIGHT, join(map(to_end, rows))),
            (Direction.UP, join(self.columns(join(map(to_start, columns))))),
        )
        return [move for move in every if move[1] != board]


grid_of = cache(Grid)
