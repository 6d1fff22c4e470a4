"""How kind a run's new tiles were, and whether they were too kind for chance.

Whatever an honest player does, each new tile is independent of the move before it. So its rank
among all the tiles that could have come averages out, by any evaluation. A player who reads the
coming tiles picks the moves that they suit, and the ranks run high.

A run ends when its tiles end it, so the sum of the ranks has no normal tail to judge it by. The
verdict uses a likelihood ratio instead: how much likelier the tiles are if good ones were favoured,
from any move on. For honest play that is a martingale which starts at 1, so by Ville's inequality
the chance that it ever reaches some number is at most one in that number.
"""

from itertools import islice
from math import log, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.bitboards import CELL_SHIFTS, CHANCE_OF_FOUR, HIGHEST_RANK, Values
from games.coach.engine.search import move_values
from games.coach.expectimax import best_reply
from games.coach.lines import pack
from games.rules import runs
from games.rules.terms import Terms

Grids = NDArray[np.uint8]
"""A row for each board, with the bytes of `lines.pack`."""

ODDS = 10_000_000
"""Fewer than one honest run in so many is flagged."""
FEWEST_MOVES = 100
"""A shorter run is never flagged, so it needs no check."""

_TILTS = np.array([0.25, 0.5, 1, 2])
"""How strongly good tiles might be favoured. Reading one tile at every move gives about 1."""
_MIDDLE_START = 2_000
"""Half of the weight of the later starts lies before this move."""
_BATCH = 500


class Luck(NamedTuple):
    """The sums over some moves. `Luck()` is that of no moves."""

    moves: int = 0
    total: float = 0.0
    """The sum of the tiles' centred ranks, which lie between -½ and ½."""
    variance: float = 0.0
    log_ratios: tuple[float, ...] = ()
    """The logarithm of each tilt's likelihood ratio after the last move."""
    evidence: float = 0.0
    """The logarithm of the highest that their mean has been."""

    @property
    def figure(self) -> float:
        """In standard deviations: above 0 for kind tiles, and within 2 in 19 runs of 20."""
        return self.total / sqrt(self.variance) if self.variance else 0.0

    @property
    def kinder_than(self) -> float:
        """Roughly the share of honest runs whose tiles are less kind."""
        return NormalDist().cdf(self.figure)

    @property
    def is_beyond_chance(self) -> bool:
        return self.moves >= FEWEST_MOVES and self.evidence > log(ODDS)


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
        slid = np.array([list(pack(step.slide.cells)) for step in batch], np.uint8)
        dealt = np.array([list(pack(step.after.cells)) for step in batch], np.uint8)
        luck = after_tiles(luck, slid, dealt)
    return luck


def after_tiles(luck: Luck, slid: Grids, dealt: Grids) -> Luck:
    """Add moves, given as the boards before and after each new tile."""
    # A move's outcomes are a 2 in each cell, and then a 4 in each.
    cell_chances = (slid == 0) / (slid == 0).sum(axis=1, keepdims=True)
    chances = np.hstack([cell_chances * (1 - CHANCE_OF_FOUR), cell_chances * CHANCE_OF_FOUR])
    came = np.hstack([dealt - slid == 1, dealt - slid == 2])
    ranks = _centred_ranks(_outcome_values(slid), chances)

    tilted = _TILTS[:, None, None] * ranks
    gains = tilted[:, came] - np.log((chances * np.exp(tilted)).sum(axis=2))
    log_ratios = _log_ratios(luck, gains)
    highest = np.logaddexp.reduce(log_ratios, axis=0).max() - log(len(_TILTS))
    return Luck(
        moves=luck.moves + len(slid),
        total=luck.total + float(ranks[came].sum()),
        variance=luck.variance + float((chances * ranks**2).sum()),
        log_ratios=tuple(log_ratios[:, -1].tolist()),
        evidence=max(luck.evidence, float(highest)),
    )


def _outcome_values(slid: Grids) -> Values:
    """The value of the best reply to each outcome. Those on full cells can't come, and get 0."""
    count, size = slid.shape
    moves, outcomes = np.nonzero(np.tile(slid == 0, 2))
    boards = slid[moves]
    boards[np.arange(len(boards)), outcomes % size] = 1 + outcomes // size
    values = np.zeros((count, 2 * size))
    if size == len(CELL_SHIFTS):
        bitboards = np.minimum(boards, HIGHEST_RANK) @ (1 << CELL_SHIFTS)
        values[moves, outcomes] = move_values(bitboards, depth=1).max(axis=0)
    else:
        values[moves, outcomes] = [best_reply(board.tobytes()) for board in boards]
    return values


def _centred_ranks(values: Values, chances: Values) -> Values:
    """Half of: the chance of a worse outcome less that of a better. Their mean is exactly 0."""
    is_better = values[:, :, None] > values[:, None, :]
    worse = np.einsum("mij,mj->mi", is_better, chances)
    better = np.einsum("mij,mi->mj", is_better, chances)
    return (worse - better) / 2  # type: ignore[no-any-return]


def _log_ratios(luck: Luck, gains: Values) -> Values:
    """After each move, a weighted sum of the ratios of all the stretches that end there.

    The weights add up to 1, which is the price of trying every start. The first move has half.
    """
    later = _MIDDLE_START + luck.moves + np.arange(gains.shape[1])
    weights = np.log(_MIDDLE_START / (later * (later + 1.0)) / 2)
    so_far = gains.cumsum(axis=1)
    starts = weights - (so_far - gains)
    starts[:, 0] = np.logaddexp(starts[:, 0], luck.log_ratios or log(1 / 2))
    return so_far + np.logaddexp.accumulate(starts, axis=1)  # type: ignore[no-any-return]
