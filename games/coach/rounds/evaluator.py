"""What each move gains towards a round's goal, and which boards look close to it."""

from functools import lru_cache
from itertools import pairwise

from games.coach.lines import Board, Line, Memo, grid_of, slide_line
from games.rules.board import Direction
from games.rules.goals import Goal, GoalKind

_EMPTY_CELL = 3.0
_DISORDER = 0.25
_PAIR = 0.7
_NEAR_PAIR = 0.2
COMBO_WORTH = 40.0
_SAVED_PAIR = 6.0
_SAVED_TILE = 2.0


Move = tuple[Direction, Board, int]
"""A legal move, with the board and count that it leaves before the new tile."""


class Evaluator:
    """A position is a board and a count: the points, merges or combos made so far."""

    def __init__(self, side: int, goal: Goal) -> None:
        self._grid = grid_of(side)
        self._goal = goal
        self._goal_rank = max(goal.tile.bit_length() - 1, 0)
        self._is_combo = goal.kind is GoalKind.COMBO
        self._gain = Memo(self._line_gain).__getitem__
        self._estimate = Memo(self._line_estimate).__getitem__

    def moves(self, board: Board, count: int) -> list[Move]:
        # Opposite slides merge the same values, so one sum serves both.
        across = sum(map(self._gain, self._grid.rows(board)))
        down = sum(map(self._gain, self._grid.columns(board)))
        if self._is_combo:
            across, down = across >= 2, down >= 2
        return [
            (way, after, count + (across if way in ("left", "right") else down))
            for way, after in self._grid.slides(board)
        ]

    def is_met(self, board: Board, count: int) -> bool:
        if self._goal.kind is GoalKind.TILE:
            return max(board) >= self._goal_rank
        if self._goal.kind is GoalKind.TILES:
            count = board.count(self._goal_rank)
        return count >= self._goal.count

    def estimate(self, board: Board, count: int) -> float:
        """Higher for a position that should meet the goal sooner."""
        shape = sum(map(self._estimate, self._grid.lines(board)))
        return shape + COMBO_WORTH * count if self._is_combo else shape

    def _line_gain(self, line: Line) -> int:
        slid = slide_line(line)
        if self._goal.kind is GoalKind.SCORE:
            return slid.points
        return len(slid.fusions) if self._is_combo else self._goal.tally(slid.fusions)

    def _line_estimate(self, line: Line) -> float:
        """It rewards large tiles, empty cells, sizes in order, and neighbours that can merge."""
        sizes = [rank and 1 << rank for rank in line]
        rises = sum(max(b - a, 0) for a, b in pairwise(sizes))
        falls = sum(max(a - b, 0) for a, b in pairwise(sizes))
        ranks = [rank for rank in line if rank]
        disorder = _DISORDER * min(rises, falls)
        if self._is_combo:
            # Combos use up tiles, so pairs are saved for them and a lone merge is a waste.
            pairs = len(slide_line(line).fusions)
            return _SAVED_PAIR * pairs + _SAVED_TILE * len(ranks) - disorder
        estimate = sum(map(self._worth, ranks)) / 2 + _EMPTY_CELL * line.count(0) / 2
        for a, b in pairwise(ranks):
            merge_gain = self._worth(max(a, b) + 1) - 2 * self._worth(max(a, b))
            if a == b:
                estimate += _PAIR * merge_gain
            elif abs(a - b) == 1:
                estimate += _NEAR_PAIR * merge_gain
        return estimate - disorder

    def _worth(self, rank: int) -> float:
        """The points that building a tile scored, or 0 if it is too large for the goal."""
        if self._goal.kind is GoalKind.TILES and rank > self._goal_rank:
            return 0
        return (rank - 1) * 2.0**rank


evaluator_for = lru_cache(maxsize=4)(Evaluator)
"""Filling an evaluator's memos takes longer than a short game, so the last few are kept."""
