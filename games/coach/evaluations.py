"""The usual ways in which programs for 2048 rate a board, for many boards of any size at once.

The test for known tiles uses them to tell which new tiles such a program would have wanted.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import isqrt

import numpy as np

from games.coach.engine.bitboards import CELL_SHIFTS, HIGHEST_RANK, Boards, Values
from games.coach.engine.network import trained
from games.coach.engine.search import move_values
from games.coach.expectimax import line_worth
from games.coach.grids import Grids, distinct_lines, lines_of, slides

Evaluation = Callable[[Grids], Values]
"""Rates boards that have just slid. Higher is better."""

_RANKS = np.arange(256)
_TILES = np.where(_RANKS, 2.0**_RANKS, 0)
_POINTS_IN_TILE = (_RANKS - 1) * _TILES


def score(boards: Grids) -> Values:
    """The points that it takes to build these tiles from 2s."""
    return _POINTS_IN_TILE.take(boards).sum(axis=1)  # type: ignore[no-any-return]


def network(boards: Grids) -> Values:
    """The engine's points still to be expected, plus the score. It knows only 4×4."""
    return trained().values(_bitboards(boards)) + score(boards)


def heuristic(boards: Grids) -> Values:
    """What the coach uses on other sizes. It mostly asks for rows and columns in order."""
    distinct, places = distinct_lines(lines_of(boards))
    return np.array(list(map(line_worth, distinct))).take(places).sum(axis=1)  # type: ignore[no-any-return]


def room(boards: Grids) -> Values:
    return (boards == 0).sum(axis=1, dtype=float)  # type: ignore[no-any-return]


def smoothness(boards: Grids) -> Values:
    """Neighbours should be of much the same size."""
    steps = np.diff(lines_of(boards).view(np.int8))
    return -abs(steps).sum(axis=(1, 2), dtype=float)  # type: ignore[no-any-return]


def snake(boards: Grids) -> Values:
    """The tiles should get smaller along a path that winds from a corner."""
    weights = _snake_weights(isqrt(boards.shape[1]))
    return np.einsum("bc,pc->pb", _TILES.take(boards), weights).max(axis=0)  # type: ignore[no-any-return]


def evaluations_for(side: int) -> list[Evaluation]:
    """The coach's own comes first."""
    any_size: list[Evaluation] = [heuristic, room, smoothness, snake]
    return [network, *any_size] if side == 4 else any_size


def best_replies(boards: Grids, evaluations: Sequence[Evaluation]) -> Values:
    """For each evaluation, each board's value after its best move. A locked one gets -∞."""
    *shape, size = boards.shape
    distinct, places = np.unique(boards.view(f"V{size}").ravel(), return_inverse=True)
    boards = distinct.view(np.uint8).reshape(-1, size)
    after = slides(boards)
    is_legal = (after != boards).any(axis=2)
    values = np.full((len(evaluations), *is_legal.shape), -np.inf)
    if len(replies := after[is_legal]):
        values[:, is_legal] = [evaluate(replies) for evaluate in evaluations]
    return values.max(axis=1)[:, places.reshape(shape)]  # type: ignore[no-any-return]


def best_searched_replies(boards: Grids) -> Values:
    """As `best_replies` by the network, but a move deeper. It takes some twenty times as long."""
    flat = boards.reshape(-1, boards.shape[-1])
    values = score(flat) + move_values(_bitboards(flat), depth=2).max(axis=0)
    return values.reshape(boards.shape[:-1])  # type: ignore[no-any-return]


def _bitboards(boards: Grids) -> Boards:
    return np.minimum(boards, HIGHEST_RANK) @ (1 << CELL_SHIFTS)  # type: ignore[no-any-return]


@cache
def _snake_weights(side: int) -> Values:
    """A row for each of the eight paths. Each cell counts half as much as the one before it."""
    path = 0.5 ** np.arange(side * side).reshape(side, side)
    path[1::2] = path[1::2, ::-1]
    paths = [np.rot90(each, turns) for each in (path, path.T) for turns in range(4)]
    return np.reshape(paths, (len(paths), -1))
