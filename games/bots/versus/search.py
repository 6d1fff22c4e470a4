"""Searching a Versus board some slides ahead, averaged over the new tiles that may come."""

from collections.abc import Callable
from typing import NamedTuple

from games.coach.lines import Board, Line, Memo, grid_of, pack, slide_line, with_rank
from games.rules.board import Cells, Direction
from games.rules.versus.turns import SIDE

_GRID = grid_of(SIDE)
_CHANCE_OF_TWO, _CHANCE_OF_FOUR = 0.9, 0.1

_points = Memo(lambda line: slide_line(line).points).__getitem__


def _gains_from_new_tiles(line: Line) -> tuple[tuple[int, int], ...]:
    """For each empty place, what a new 2 and a new 4 there add to the line's points."""
    return tuple(
        (0, 0)
        if rank
        else (
            _points(with_rank(line, place, 1)) - _points(line),
            _points(with_rank(line, place, 2)) - _points(line),
        )
        for place, rank in enumerate(line)
    )


_gains = Memo(_gains_from_new_tiles).__getitem__


def slides(board: Board) -> list[tuple[Direction, Board, int]]:
    """Each legal slide, the board that it leaves before the new tile, and its points."""
    # Opposite slides merge the same values, so one sum serves both.
    across = sum(map(_points, _GRID.rows(board)))
    down = sum(map(_points, _GRID.columns(board)))
    return [
        (way, after, across if way in ("left", "right") else down)
        for way, after in _GRID.slides(board)
    ]


def best_reply(slid: Board) -> float:
    """The most points that the next slide can score, on average over the new tiles."""
    rows, columns = _GRID.rows(slid), _GRID.columns(slid)
    across, down = sum(map(_points, rows)), sum(map(_points, columns))
    by_column = [*map(_gains, columns)]
    twos = fours = 0
    for row, line in enumerate(rows):
        if 0 in line:
            for column, (two, four) in enumerate(_gains(line)):
                if not line[column]:
                    down_two, down_four = by_column[column][row]
                    twos += max(across + two, down + down_two)
                    fours += max(across + four, down + down_four)
    return (_CHANCE_OF_TWO * twos + _CHANCE_OF_FOUR * fours) / slid.count(0)


class Objective(NamedTuple):
    """What a search maximises. Both values must change sign when the seats change places."""

    locked: Callable[[float], float]
    """The value of a locked board, from the lead."""
    open: Callable[[Board, float], float]
    """The value of a board where the search stops, given the lead after the best reply."""


POINTS = Objective(locked=lambda lead: lead, open=lambda board, lead: lead)


class Search:
    """Every value, and `lead`, is as seen by the player who has just slid."""

    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        self._known: dict[tuple[Board, int, int], float] = {}

    @property
    def size(self) -> int:
        return len(self._known)

    def values(self, cells: Cells, lead: int, depth: int) -> dict[Direction, float]:
        """The value of each legal slide, looking `depth` slides ahead, that one included."""
        return {
            way: self._after(slid, lead + points, depth - 1)
            for way, slid, points in slides(pack(cells))
        }

    def _after(self, slid: Board, lead: int, depth: int) -> float:
        if not depth:
            return lead
        key = slid, lead, depth
        if (value := self._known.get(key)) is None:
            value = self._known[key] = self._average(slid, lead, depth)
        return value

    def _average(self, slid: Board, lead: int, depth: int) -> float:
        empty = [cell for cell, rank in enumerate(slid) if not rank]
        # With one cell left the new tile may lock the board, so each new tile is tried.
        if depth == 1 and len(empty) > 1:
            return self._objective.open(slid, lead - best_reply(slid))
        twos = sum(self._against_best(with_rank(slid, cell, 1), lead, depth) for cell in empty)
        fours = sum(self._against_best(with_rank(slid, cell, 2), lead, depth) for cell in empty)
        return (_CHANCE_OF_TWO * twos + _CHANCE_OF_FOUR * fours) / len(empty)

    def _against_best(self, board: Board, lead: int, depth: int) -> float:
        replies = slides(board)
        if not replies:
            return self._objective.locked(lead)
        if depth == 1:
            return self._objective.open(board, lead - max(points for _, _, points in replies))
        return -max(self._after(slid, points - lead, depth - 1) for _, slid, points in replies)
