"""Whether a run's new tiles suited its moves too well for chance.

Whatever an honest player does, each new tile is independent of the move before it. So if the real
tile is put among some decoys, which are drawn in the same way, nothing can tell it from them. A
player who reads it picks the move that it suits. Then the real tile, more than the decoys, makes
the move that was played look good, and better than the others. That shows only by an evaluation
like the player's own, so several are tried.

The verdict is a likelihood ratio: how much likelier the real tiles are if they were read. It is
averaged over the evaluations, over how strongly the player relied on the tiles, and over the move
at which they began. For honest play that is a martingale which starts at 1. By Ville's inequality,
the chance that it ever reaches some number is at most one in that number, however the run ends.
"""

from collections.abc import Sequence
from itertools import islice
from math import isqrt, log, sqrt
from typing import NamedTuple

import numpy as np

from games.coach.engine.bitboards import Values
from games.coach.evaluations import best_replies, best_searched_replies, evaluations_for, network
from games.coach.grids import SLIDES, Grids, Tiles, grids_of, slides
from games.rules import runs
from games.rules.chance import rolls
from games.rules.terms import Terms

ODDS = 10_000_000
"""Fewer than one honest run in so many is flagged."""
FEWEST_MOVES = 100
"""A shorter run is never flagged, so it needs no check."""

_SUSPICIOUS_ODDS = 5
_DECOYS = 7
_STRENGTHS = (0.25, 0.5, 1, 2)
"""A tile that suits the move by one more point is taken to be e to this power times as likely."""
_MIDDLE_START = 2_000
"""Half of the weight of the later starts lies before this move."""
_LOCKED = -1e300
"""Far below any value, but finite, so that two locked boards are equally bad."""
_BATCH = 200


class Evidence(NamedTuple):
    """What some moves show. `Evidence()` is that of no moves."""

    moves: int = 0
    log_ratios: Sequence[float] = ()
    """The logarithm of the ratio after the last move, for each measure and strength."""
    log_odds: float = 0.0
    """The logarithm of the highest that their mean has been."""

    @property
    def is_beyond_chance(self) -> bool:
        return self.moves >= FEWEST_MOVES and self.log_odds > log(ODDS)


def after_moves(
    evidence: Evidence, letters: str, terms: Terms, seed: str, start: runs.Position
) -> Evidence:
    """Add the moves that were made from `start`. Call this in a worker process."""
    steps = runs.replay(letters, terms, seed, start)
    by_chance = (step for step in steps if step.after.moves_made > len(terms.first_tiles))
    while batch := list(islice(by_chance, _BATCH)):
        tiles = _real_and_decoy_tiles(batch, terms, seed)
        suits = _suits(*_weigh_moves(batch, tiles, evidence.log_odds > log(_SUSPICIOUS_ODDS)))
        tilted = np.concatenate([strength * suits for strength in _STRENGTHS])
        gains = tilted[..., 0] - np.log(np.exp(tilted).mean(axis=-1))
        log_ratios = _log_ratios(evidence, gains)
        highest = np.logaddexp.reduce(log_ratios, axis=0).max() - log(len(log_ratios))
        evidence = Evidence(
            moves=evidence.moves + len(batch),
            log_ratios=log_ratios[:, -1].tolist(),
            log_odds=max(evidence.log_odds, float(highest)),
        )
    return evidence


def _weigh_moves(
    steps: list[runs.Step], tiles: Tiles, is_suspicious: bool
) -> tuple[Values, Values]:
    """The played move's value, and its margin over the best other, by evaluation, move and tile."""
    boards = grids_of(step.before.cells for step in steps)
    slid = slides(boards)
    is_legal = (slid != boards).any(axis=2)
    ways, moves = np.nonzero(is_legal)
    dealt = Tiles(tiles.ranks[moves], tiles.preferences[moves]).dealt_on(slid[ways, moves, None])
    found = _values(dealt, is_suspicious)
    values = np.full((len(found), *is_legal.shape, 1 + _DECOYS), _LOCKED)
    values[:, ways, moves] = found.clip(_LOCKED)

    played = np.s_[:, [SLIDES.index(step.direction) for step in steps], np.arange(len(steps))]
    own = values[played]
    values[played] = _LOCKED
    has_choice = is_legal.sum(axis=0)[:, None] > 1
    return own, (own - values.max(axis=1)) * has_choice


def _values(dealt: Grids, is_suspicious: bool) -> Values:
    """A move is worth as much as the best reply to its tile, by each evaluation."""
    evaluations = evaluations_for(isqrt(dealt.shape[-1]))
    values = best_replies(dealt, evaluations)
    if evaluations[0] is not network:
        return values
    # Only a search shows clearly a player who searches beyond the tile, but it is too slow for
    # every run. The choice rests on earlier tiles alone, so it can't harm an honest player.
    searched = best_searched_replies(dealt) if is_suspicious else values[0]
    return np.concatenate([values, [searched]])


def _real_and_decoy_tiles(steps: list[runs.Step], terms: Terms, seed: str) -> Tiles:
    """A row for each move, which begins with its real tile."""
    real = Tiles.of([runs.tile_after(step.before.moves_made, terms, seed) for step in steps])
    # Seeded, so that a run always gets the same verdict.
    rng = np.random.default_rng(rolls(seed, f"decoys/{steps[0].before.moves_made}", 2))
    tiles = Tiles.at_random((len(steps), 1 + _DECOYS), terms.side**2, rng)
    tiles.ranks[:, 0], tiles.preferences[:, 0] = real
    return tiles


def _suits(values: Values, margins: Values) -> Values:
    """How well each tile suits its move, by each of several measures.

    The margin shows best a player who reads one tile, and the value one who reads several. Sums
    over the evaluations show a player who weighs a little of each.
    """
    measures = _ranks(values), _ranks(margins) + np.sign(margins) / 4
    sums = [each.sum(axis=0) / sqrt(len(each)) for each in measures]
    return np.concatenate([*measures, sums])


def _ranks(values: Values) -> Values:
    """Among the tiles of one move, from -½ to ½."""
    return np.sign(values[..., None] - values[..., None, :]).mean(axis=-1) / 2  # type: ignore[no-any-return]


def _log_ratios(evidence: Evidence, gains: Values) -> Values:
    """After each move, a weighted sum of the ratios of all the stretches that end there.

    The weights add up to 1, which is the price of trying every start. The first move has half.
    """
    later = _MIDDLE_START + evidence.moves + np.arange(gains.shape[1])
    weights = np.log(_MIDDLE_START / (later * (later + 1.0)) / 2)
    so_far = gains.cumsum(axis=1)
    starts = weights - (so_far - gains)
    starts[:, 0] = np.logaddexp(starts[:, 0], evidence.log_ratios or log(1 / 2))
    return so_far + np.logaddexp.accumulate(starts, axis=1)  # type: ignore[no-any-return]
