"""Expectimax for endless games. It sees the board alone, never the coming tiles.

The terms of the evaluation and their weights are those of Robert Xiao's 2048 AI
(github.com/nneonneo/2048-ai).
"""

from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from games.coach.lines import Board, Line, Memo, grid_of, join, to_end, to_start
from games.rules.board import Direction, side_of

_EMPTY_CELL = 270.0
_MERGE = 700.0
_DISORDER, _DISORDER_POWER = 47.0, 4
_SIZE, _SIZE_POWER = 11.0, 3.5
_LOCK_COST = 1_600_000.0

_TWO, _FOUR = b"\1", b"\2"
_CHANCE_OF_FOUR = 0.1


class Breadth(NamedTuple):
    """How many of the possible new tiles to try after one move."""

    cells: int
    fours_up_to: int
    """A 4 is tried only with this many empty cells or fewer, where it can decide a game."""


Depth = tuple[Breadth, ...]

REVIEW: Depth = (Breadth(7, 5), Breadth(4, 3))
"""Three moves ahead, with a sample of the new tiles after the first and the second."""
THOROUGH: Depth = (Breadth(25, 8), Breadth(8, 4))
"""Just as far ahead, but with a far larger sample. It takes several times as long."""


def _line_worth(line: Line) -> float:
    ranks = [rank for rank in line if rank]
    merges = sum(length for _, run in groupby(ranks) if (length := len(list(run))) > 1)
    steps = [b**_DISORDER_POWER - a**_DISORDER_POWER for a, b in pairwise(line)]
    disorder = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    size: float = sum(rank**_SIZE_POWER for rank in ranks)
    return _EMPTY_CELL * line.count(0) + _MERGE * merges - _DISORDER * disorder - _SIZE * size


line_worth = Memo(_line_worth).__getitem__


def misplacement_cost(rank: int) -> float:
    """The evaluation's penalty for a tile of this rank that lies between small ones."""
    return float(_DISORDER * rank**_DISORDER_POWER)


@cache
def _evenly_spaced(count: int, most: int) -> tuple[int, ...]:
    """Up to `most` places, evenly spaced among `count`."""
    taken = min(count, most)
    return tuple((2 * i + 1) * count // (2 * taken) for i in range(taken))


class Search:
    """Weighs the moves from one board."""

    def __init__(self, board: Board, depth: Depth) -> None:
        self._grid = grid_of(side_of(board))
        self._board = board
        self._depth = depth
        self._known: list[dict[Board, float]] = [{} for _ in depth]
        # A locked board is valued relative to this one, so that it is always the worst outcome.
        here = sum(map(line_worth, self._grid.lines(board)))
        self._locked = here - max(_LOCK_COST, 3 * misplacement_cost(max(board)))

    def values(self) -> dict[Direction, float]:
        """What each legal move can be expected to lead to. Higher is better."""
        slides = self._grid.slides(self._board)
        return {way: self._expected(after, 0) for way, after in slides}

    def _expected(self, board: Board, level: int) -> float:
        """The mean, over new tiles, of the best reply."""
        if level == len(self._depth):
            return sum(map(line_worth, self._grid.lines(board)))
        known = self._known[level]
        if board in known:
            return known[board]
        breadth = self._depth[level]
        empty = [cell for cell, rank in enumerate(board) if not rank]
        places = _evenly_spaced(len(empty), breadth.cells)
        with_fours = len(empty) <= breadth.fours_up_to
        total = 0.0
        for place in places:
            head, tail = board[: empty[place]], board[empty[place] + 1 :]
            value = self._best(head + _TWO + tail, level + 1)
            if with_fours:
                value += _CHANCE_OF_FOUR * (self._best(head + _FOUR + tail, level + 1) - value)
            total += value
        known[board] = mean = total / len(places)
        return mean

    def _best(self, board: Board, level: int) -> float:
        grid = self._grid
        if level < len(self._depth):
            replies = [self._expected(after, level) for _, after in grid.slides(board)]
            return max(replies, default=self._locked)
        # Nearly all the time goes here. A board is worth the same flipped over its diagonal,
        # so columns are slid as rows and never flipped back.
        best = self._locked
        for lines in grid.rows(board), grid.columns(board):
            before = join(lines)
            for after in join(map(to_start, lines)), join(map(to_end, lines)):
                if after != before and (value := sum(map(line_worth, grid.lines(after)))) > best:
                    best = value
        return best
