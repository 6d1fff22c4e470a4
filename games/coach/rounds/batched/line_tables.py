"""How each row or column slides, and what it is worth for a goal, in arrays for batched searches.

A 5×5 board has about a million possible lines and a search meets a few thousand, so each line is
worked out when it is first needed.
"""

import numpy as np
from numpy.typing import NDArray

from games.rules.goals import Goal, GoalKind

Ranks = NDArray[np.uint8]
"""1 stands for a 2, and 11 for a 2048. The first axis runs along a line."""
Keys = NDArray[np.intp]
Figures = NDArray[np.float64]

_EMPTY_CELL = 1.5
_DISORDER = 0.25
_PAIR = 0.7
_NEAR_PAIR = 0.1
_SAVED_PAIR = 6.0
_SAVED_TILE = 2.0
_LARGEST_IN_COMBOS = 5


class LineTables:
    def __init__(self, side: int, goal: Goal, top_rank: int) -> None:
        self.goal, self._side, self._base = goal, side, top_rank + 1
        self.goal_rank = max(goal.tile.bit_length() - 1, 0)
        size = self._base**side
        self._is_known = np.zeros(size, bool)
        self.to_start = np.zeros((side, size), np.uint8)
        self.to_end = np.zeros((side, size), np.uint8)
        self.gain = np.zeros(size, np.int32)
        """The points that a slide scores, or the fusions in it that the goal counts."""
        self.estimate = np.zeros(size, np.float32)
        """Higher for a line that should lead to the goal sooner."""

    def keys(self, lines: Ranks) -> Keys:
        """Where these lines are in the tables."""
        packed = lines[0].astype(np.int32)
        for ranks in lines[1:]:
            packed *= self._base
            packed += ranks
        keys: Keys = packed.astype(np.intp)
        if not (is_known := self._is_known.take(keys)).all():
            self._add(np.unique(keys[~is_known]))
        return keys

    def _add(self, keys: Keys) -> None:
        lines = np.array(np.unravel_index(keys, (self._base,) * self._side))
        self.to_start[:, keys], fusions = _slide(lines)
        self.to_end[:, keys] = _slide(lines[::-1])[0][::-1]
        match self.goal.kind:
            case GoalKind.SCORE:
                self.gain[keys] = _sizes(fusions).sum(0)
            case GoalKind.MERGES:
                self.gain[keys] = (fusions == self.goal_rank + 1).sum(0)
            case GoalKind.COMBO:
                self.gain[keys] = (fusions > 0).sum(0)
        self.estimate[keys] = self._estimate(lines, fusions)
        self._is_known[keys] = True

    def _estimate(self, lines: Keys, fusions: Keys) -> Figures:
        """It rewards large tiles, empty cells, sizes in order, and neighbours that can merge."""
        steps = np.diff(_sizes(np.minimum(lines, self._largest_useful())), axis=0)
        disorder = _DISORDER * np.minimum(steps.clip(min=0).sum(0), -steps.clip(max=0).sum(0))
        if self.goal.kind is GoalKind.COMBO:
            # Combos use up tiles, so pairs are saved for them and a lone merge is a waste.
            saved = _SAVED_PAIR * (fusions > 0) + _SAVED_TILE * (lines > 0)
            return np.asarray(saved.sum(0) - disorder)
        tiles = _without_gaps(lines)
        larger, gap = np.maximum(tiles[:-1], tiles[1:]), abs(np.diff(tiles, axis=0))
        share = np.select([tiles[1:] == 0, gap == 0, gap == 1], [0, _PAIR, _NEAR_PAIR])
        merges = share * (self._worth(larger + 1) - 2 * self._worth(larger)).clip(min=0)
        # Each tile is counted in its row and again in its column.
        cells = self._worth(lines) / 2 + _EMPTY_CELL * (lines == 0)
        return np.asarray(cells.sum(0) + merges.sum(0) - disorder)

    def _largest_useful(self) -> int:
        """Tiles above this rank only take up room, however large they are."""
        match self.goal.kind:
            case GoalKind.SCORE:
                return self.goal.count.bit_length() - 1
            case GoalKind.COMBO:
                return _LARGEST_IN_COMBOS
            case _:
                return self.goal_rank + 1

    def _worth(self, ranks: Keys) -> Figures:
        """The points that building a tile scored, as far as they serve the goal."""
        points = (ranks - 1) * _sizes(ranks)
        match self.goal.kind:
            case GoalKind.TILES:
                return np.where(ranks > self.goal_rank, 0, points)
            case GoalKind.MERGES:
                return np.minimum(ranks - 1, self.goal_rank) * _sizes(ranks)
            case _:
                return points


def _sizes(ranks: Keys) -> Figures:
    return np.where(ranks > 0, 2.0**ranks, 0)


def _without_gaps(lines: Keys) -> Keys:
    return np.take_along_axis(lines, np.argsort(lines == 0, axis=0, kind="stable"), axis=0)


def _slide(lines: Keys) -> tuple[Keys, Keys]:
    """The lines slid towards their start, and the ranks that their fusions make, among zeros."""
    tiles, fusions = _without_gaps(lines), np.zeros_like(lines)
    for place in range(len(lines) - 1):
        fuses = (tiles[place] > 0) & (tiles[place] == tiles[place + 1])
        tiles[place] += fuses
        tiles[place + 1, fuses] = 0
        fusions[place] = tiles[place] * fuses
    return _without_gaps(tiles), fusions
