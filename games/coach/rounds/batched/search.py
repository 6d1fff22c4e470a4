"""An expectimax for a goal, over a batch of positions. It knows the moves left, and no new tile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.coach.engine.bitboards import CHANCE_OF_FOUR
from games.coach.rounds.batched.batches import Batch
from games.coach.rounds.batched.line_tables import Figures, Keys

CLEARED = 1e9
"""Far above any estimate, so that the chance of ending the round outweighs the board's shape."""
_SPARE_MOVE = 1e3


class Tiles(NamedTuple):
    """The new tiles that are tried after a move."""

    most_cells: int
    has_fours: bool = False


def move_values(batch: Batch, plies: Sequence[Tiles]) -> Figures:
    """By direction and position, looking one move further for each ply. No move is -inf."""
    slid, moved = batch.slides()
    is_met = slid.meets_goal()
    values = np.where(is_met, _cleared(slid), -CLEARED)
    open_ = np.flatnonzero(moved & ~is_met & (slid.moves_left > 0))
    if len(open_):
        going = slid.take(open_)
        values[open_] = _expected(going, plies) if plies else going.estimates()
    return np.where(moved, values, -np.inf).reshape(4, -1)


def _cleared(batch: Batch) -> Figures:
    return CLEARED + _SPARE_MOVE * batch.moves_left


def _expected(slid: Batch, plies: Sequence[Tiles]) -> Figures:
    cells, parents = _cells_to_try(slid, plies[0].most_cells)
    ranks, weights = np.ones_like(cells), np.ones(len(cells))
    if plies[0].has_fours:
        cells, parents = np.tile(cells, 2), np.tile(parents, 2)
        ranks = np.concatenate([ranks, ranks + 1])
        weights = np.where(ranks == 2, CHANCE_OF_FOUR, 1 - CHANCE_OF_FOUR)
    dealt = slid.take(parents).with_tiles(cells, ranks)
    best = move_values(dealt, plies[1:]).max(0, initial=-CLEARED)
    # The new tile itself can meet a goal that names a 2 or a 4.
    best = np.where(dealt.meets_goal(), _cleared(dealt), best)
    return np.asarray(np.bincount(parents, best * weights) / np.bincount(parents, weights))


def _cells_to_try(slid: Batch, most: int) -> tuple[Keys, Keys]:
    """Evenly spaced empty cells, and the position that each belongs to."""
    parents, cells = np.nonzero(slid.cells.T == 0)
    empty = np.bincount(parents)
    tried = np.minimum(empty, most)
    owners = np.repeat(np.arange(len(slid)), tried)
    nth = np.arange(len(owners)) - (tried.cumsum() - tried)[owners]
    chosen = (empty.cumsum() - empty)[owners] + (2 * nth + 1) * empty[owners] // (2 * tried[owners])
    return cells[chosen], owners
