"""Expectimax over arrays of boards. It goes a whole move deeper at a time, so that each step is a
few NumPy calls however many boards there are."""

import numpy as np

from games.coach.engine.bitboards import CELL_SHIFTS, CHANCE_OF_FOUR, Boards, Values, slides
from games.coach.engine.network import trained

ILLEGAL = -1.0
"""The value of a move that slides nothing. Every other is at least 0."""

_NEW_RANKS = np.array([[1], [2]])


def move_values(boards: Boards, depth: int, most_outcomes: float = np.inf) -> Values:
    """The points to be expected from each move, as a row for each direction.

    It looks `depth` moves ahead, but stops short of a move that would follow more than
    `most_outcomes` new tiles. A crowded board has few, so it is searched deeper than an open one.
    """
    afters, points = map(np.stack, slides(boards))
    is_legal = afters != boards
    slid = afters[is_legal]
    values = np.full(afters.shape, ILLEGAL)
    if depth > 1:
        distinct, back = np.unique(slid, return_inverse=True)
        values[is_legal] = points[is_legal] + _expected(distinct, depth - 1, most_outcomes)[back]
    else:
        values[is_legal] = points[is_legal] + trained().values(slid)
    return values


def _expected(slid: Boards, depth: int, most_outcomes: float) -> Values:
    """The mean, over each board's new tiles, of the value of the best reply."""
    owners, cells = np.nonzero(slid[:, None] >> CELL_SHIFTS & 15 == 0)
    if 2 * len(owners) > most_outcomes:
        return trained().values(slid)
    outcomes = slid[owners] | _NEW_RANKS << 4 * cells
    best = move_values(outcomes.ravel(), depth, most_outcomes).max(axis=0, initial=0)
    after_two, after_four = best.reshape(2, -1)
    means = after_two + CHANCE_OF_FOUR * (after_four - after_two)
    return np.bincount(owners, means) / np.bincount(owners)
