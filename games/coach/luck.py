"""How kind a run's new tiles were, as a review shows it.

Each tile is ranked among all that could have come, by the value of the best reply. The ranks are
centred, summed and divided by their standard deviation. `known_tiles.py` has a sharper test of
whether the player knew them.
"""

from itertools import islice
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.bitboards import CHANCE_OF_FOUR, Values
from games.coach.evaluations import best_replies, evaluations_for
from games.coach.grids import Grids, grids_of
from games.rules import runs
from games.rules.terms import Terms

_BATCH = 500


class Luck(NamedTuple):
    """The sums over some moves. `Luck()` is that of no moves."""

    moves: int = 0
    total: float = 0.0
    """The sum of the tiles' centred ranks, which lie between -½ and ½."""
    variance: float = 0.0

    @property
    def figure(self) -> float:
        """In standard deviations: above 0 for kind tiles, and within 2 in 19 runs of 20."""
        return self.total / sqrt(self.variance) if self.variance else 0.0

    @property
    def kinder_than(self) -> float:
        """Roughly the share of honest runs whose tiles are less kind."""
        return NormalDist().cdf(self.figure)


def of_run(letters: str, terms: Terms, seed: str, skipped: int = 0) -> Luck:
    """The first `skipped` moves aren't the player's own. Call this in a worker process."""
    start = runs.opening(terms, seed)
    for step in runs.replay(letters[:skipped], terms, seed):
        start = step.after
    return after_moves(Luck(), letters[skipped:], terms, seed, start)


def after_moves(luck: Luck, letters: str, terms: Terms, seed: str, start: runs.Position) -> Luck:
    """Add the moves that were made from `start`, so that a long run can be done in parts."""
    steps = runs.replay(letters, terms, seed, start)
    by_chance = (step for step in steps if step.after.moves_made > len(terms.first_tiles))
    while batch := list(islice(by_chance, _BATCH)):
        moves, boards, chances = _outcomes(grids_of(step.slide.cells for step in batch))
        came = (boards == grids_of(step.after.cells for step in batch)[moves]).all(axis=1)
        (values,) = best_replies(boards, evaluations_for(terms.side)[:1])
        ranks = centred_ranks(values, chances, moves)
        luck = Luck(
            moves=luck.moves + len(batch),
            total=luck.total + float(ranks[came].sum()),
            variance=luck.variance + float((chances * ranks**2).sum()),
        )
    return luck


def _outcomes(slid: Grids) -> tuple[NDArray[np.intp], Grids, Values]:
    """For every tile that could have come: which move it follows, its board and its chance."""
    moves, cells, is_four = np.nonzero(np.dstack([slid == 0] * 2))
    boards = slid[moves]
    boards[np.arange(len(boards)), cells] = 1 + is_four
    empty_cells = (slid == 0).sum(axis=1)[moves]
    return moves, boards, np.where(is_four, CHANCE_OF_FOUR, 1 - CHANCE_OF_FOUR) / empty_cells


def centred_ranks(values: Values, chances: Values, moves: NDArray[np.intp]) -> Values:
    """The chance of a worse outcome of the same move, plus half that of an equal one, less ½.

    Each move's mean is then 0, whatever its chances and ties. `moves` counts up from 0.
    """
    order = np.lexsort((values, moves))
    rising = values[order]
    is_new = (rising[1:] != rising[:-1]) | (moves[1:] != moves[:-1])
    ties = np.concatenate([[0], is_new.cumsum()])
    tied = np.bincount(ties, chances[order])
    ranks = np.empty(len(values))
    # The running sum takes in the earlier moves, each of whose chances add up to 1.
    ranks[order] = (tied.cumsum() - tied / 2)[ties] - moves - 1 / 2
    return ranks.round(10)
