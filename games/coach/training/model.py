"""The network while it learns, and how an error changes its weights.

The rate is Jaśkowski's temporal coherence (2016): a weight learns quickly while its errors agree
in sign, and slowly once they cancel out. Careless games change only the weights that good play
seldom meets, since their large errors would drown the fine differences that it depends on.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.tuples import PATTERNS, SYMMETRIES, TUPLES, default_of, patterns, symmetries
from games.coach.training.compiling import Board, compiled, prefetch

LOOKUPS = TUPLES * SYMMETRIES
_RARELY_MET = 200_000.0
"""Careless games teach a weight at half the full rate once it has met this much error."""


class Phase(NamedTuple):
    """A part of the training, and how its games are played."""

    steps: int
    restarts: int = 0
    """How often a game is played again from halfway, to learn more of its hard end."""
    careless: float = 0.0
    """The chance of careless games after each stretch, and after each game."""
    least_rate: float = 0.0
    """This keeps the most common patterns learning, long after their errors cancel out."""
    is_pruned: bool = False
    """Before pruning, a pattern gets a weight of its own when it is first met."""


class Model(NamedTuple):
    """Both arrays have a row for each pattern, and then one for each default."""

    weights: NDArray[np.float32]
    """NaN where a pattern has no weight of its own."""
    errors: NDArray[np.float32]
    """The sum of each weight's errors, and the sum of their sizes."""


@compiled
def find_patterns(model: Model, board: Board, found: NDArray[np.int64], row: int) -> None:
    turned = symmetries(board)
    for turn in range(SYMMETRIES):
        read = patterns(turned[turn])
        for number in range(TUPLES):
            found[row, turn * TUPLES + number] = read[number]
            prefetch(model.weights, read[number])


@compiled
def value_of(model: Model, found: NDArray[np.int64], row: int) -> float:
    total = 0.0
    for lookup in range(LOOKUPS):
        total += model.weights[_place(model, found[row, lookup])]
    return total


@compiled
def update(model: Model, phase: Phase, pattern: Board, error: float, is_careless: bool) -> float:
    """Move a pattern's weight by its share of the error, and give the new weight."""
    weights, errors, place = model.weights, model.errors, _place(model, pattern)
    if is_careless:
        rate = _RARELY_MET / (_RARELY_MET + errors[place, 1])
    else:
        rate = max((abs(errors[place, 0]) + 1) / (errors[place, 1] + 1), phase.least_rate)
        errors[place, 0] += error
    weights[place] += rate * error / LOOKUPS
    errors[place, 1] += abs(error)
    if not phase.is_pruned:
        weights[np.uint64(pattern)] = weights[place]
    return weights[place]  # type: ignore[no-any-return]


@compiled
def _place(model: Model, pattern: Board) -> np.uint64:
    """It is unsigned, so that Numba doesn't check whether it counts from the end."""
    if np.isnan(model.weights[np.uint64(pattern)]):
        return np.uint64(PATTERNS + default_of(pattern))
    return np.uint64(pattern)
