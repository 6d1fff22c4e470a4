"""The chance of meeting a goal, from games that a good player plays out with random tiles."""

from collections.abc import Sequence

import numpy as np

from games.coach.engine.bitboards import CHANCE_OF_FOUR
from games.coach.rounds.batched.batches import Batch
from games.coach.rounds.batched.search import Tiles, move_values
from games.rules import runs
from games.rules.terms import Terms

_PLIES = (Tiles(2),)
_MOST_MOVES = 150
"""Bounds the work in a very long round. A game that lasts this long counts as cleared."""
_GAMES_AT_ONCE = 1_500
"""More would no longer fit the processor's cache."""


def chances(slid: Sequence[runs.Position], terms: Terms, games: int, trial: int = 0) -> list[float]:
    """For positions that still lack their new tile. Each `trial` has tiles of its own."""
    if not slid:
        return []
    starts, rng = Batch.of(slid, terms), np.random.default_rng(trial)
    each_game = np.repeat(np.arange(len(slid)), games)
    parts = np.array_split(each_game, -(-len(each_game) // _GAMES_AT_ONCE))
    cleared = np.concatenate([_play_out(starts.take(part), rng) for part in parts])
    return [float(share) for share in cleared.reshape(len(slid), games).mean(1)]


def _play_out(slid: Batch, rng: np.random.Generator) -> np.typing.NDArray[np.bool_]:
    cleared, playing = np.zeros(len(slid), bool), np.arange(len(slid))
    for _ in range(_MOST_MOVES):
        cells = np.where(slid.cells == 0, rng.random(slid.cells.shape), -1).argmax(0)
        batch = slid.with_tiles(cells, 1 + (rng.random(len(slid)) < CHANCE_OF_FOUR))
        cleared[playing] = is_met = batch.meets_goal()
        values = move_values(batch, _PLIES)
        going = np.flatnonzero(~is_met & (batch.moves_left > 0) & (values.max(0) > -np.inf))
        if not len(going):
            return cleared
        playing = playing[going]
        slid = batch.slides()[0].take(values.argmax(0)[going] * len(batch) + going)
    cleared[playing] = True
    return cleared
