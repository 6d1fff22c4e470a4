"""Many positions of one round side by side, so that NumPy moves them all at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from games.coach.lines import pack
from games.coach.rounds.batched.line_tables import Figures, Keys, LineTables, Ranks
from games.coach.rounds.evaluator import COMBO_WORTH
from games.rules import runs
from games.rules.goals import GoalKind
from games.rules.terms import Terms

Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Batch:
    tables: LineTables
    boards: Ranks
    """By row, column and position."""
    counts: Keys
    """The points, merges or combos made so far."""
    moves_left: Keys

    @classmethod
    def of(cls, positions: Sequence[runs.Position], terms: Terms) -> Self:
        assert terms.goal
        largest_sum = max(sum(position.cells) for position in positions) + 4 * terms.limit
        boards = np.array([list(pack(position.cells)) for position in positions], np.uint8)
        return cls(
            LineTables(terms.side, terms.goal, top_rank=largest_sum.bit_length() - 1),
            boards.T.reshape(terms.side, terms.side, -1),
            np.array([runs.progress(position, terms) for position in positions]),
            np.array([terms.limit - position.moves_made for position in positions]),
        )

    def __len__(self) -> int:
        return len(self.counts)

    @property
    def cells(self) -> Ranks:
        """By cell and position."""
        return self.boards.reshape(len(self.boards) ** 2, len(self))

    def take(self, indexes: Keys) -> Self:
        boards = self.boards.take(indexes, axis=2)
        return type(self)(self.tables, boards, self.counts[indexes], self.moves_left[indexes])

    def slides(self) -> tuple[Self, Mask]:
        """Every position slid down, then left, right and up, and which of them have moved."""
        tables, (rows, columns) = self.tables, self._keys()
        slid = (
            tables.to_end.take(columns, axis=1),
            tables.to_start.take(rows, axis=1).swapaxes(0, 1),
            tables.to_end.take(rows, axis=1).swapaxes(0, 1),
            tables.to_start.take(columns, axis=1),
        )
        moved = np.concatenate([(boards != self.boards).any(axis=(0, 1)) for boards in slid])
        # Opposite slides merge the same values, so one sum serves both.
        across, down = tables.gain.take(rows).sum(0), tables.gain.take(columns).sum(0)
        if tables.goal.kind is GoalKind.COMBO:
            across, down = across >= 2, down >= 2
        counts = np.concatenate([self.counts + gain for gain in (down, across, across, down)])
        boards = np.concatenate(slid, axis=2)
        return type(self)(tables, boards, counts, np.tile(self.moves_left - 1, 4)), moved

    def with_tiles(self, cells: Keys, ranks: Keys) -> Self:
        """One new tile for each position."""
        filled = self.cells.copy()
        filled[cells, np.arange(len(self))] = ranks
        return replace(self, boards=filled.reshape(self.boards.shape))

    def meets_goal(self) -> Mask:
        goal, rank = self.tables.goal, self.tables.goal_rank
        match goal.kind:
            case GoalKind.TILE:
                return np.asarray(self.cells.max(0) >= rank)
            case GoalKind.TILES:
                return np.asarray((self.cells == rank).sum(0, dtype=np.uint8) >= goal.count)
            case _:
                return self.counts >= goal.count

    def estimates(self) -> Figures:
        """Higher for a position that should meet the goal sooner."""
        shape = sum(self.tables.estimate.take(keys).sum(0, dtype=float) for keys in self._keys())
        is_combo = self.tables.goal.kind is GoalKind.COMBO
        return np.asarray(shape + COMBO_WORTH * self.counts if is_combo else shape)

    def _keys(self) -> tuple[Keys, Keys]:
        """Those of the rows, and those of the columns."""
        return self.tables.keys(self.boards.swapaxes(0, 1)), self.tables.keys(self.boards)
