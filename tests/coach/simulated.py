"""Players who do or don't read the next tile, and many of their runs played side by side."""

from collections.abc import Callable, Sequence

import numpy as np

from games.coach.evaluations import Evaluation, best_replies, best_searched_replies, room
from games.coach.grids import SLIDES, Grids, Tiles, grids_of, slides
from games.rules import runs
from games.rules.terms import Terms

Player = Callable[[Grids, Grids, np.random.Generator], np.ndarray]
"""Rates moves, given the boards after their slides and the same boards with their new tiles."""


def at_random(slid, dealt, rng):
    return rng.random(len(slid))


def honest(evaluate: Evaluation) -> Player:
    return lambda slid, dealt, rng: evaluate(slid)


def guessing(evaluate: Evaluation) -> Player:
    """It plays just as one who reads, but with tiles that it has made up."""

    def rate(slid, dealt, rng):
        guesses = Tiles.at_random((1,), slid.shape[1], rng)
        return best_replies(guesses.dealt_on(slid), [evaluate])[0]

    return rate


def reading(evaluate: Evaluation) -> Player:
    return lambda slid, dealt, rng: best_replies(dealt, [evaluate])[0]


def reading_and_searching(slid, dealt, rng):
    """On 4×4, the engine searches two moves beyond the known tile."""
    return best_searched_replies(dealt)


def corner_and_pairs(boards):
    """On 4×4: large tiles towards the top left, equal neighbours, and empty cells."""
    squares = boards.reshape(-1, 4, 4).astype(float)
    nearness = np.add.outer(np.arange(4, 0, -1), np.arange(4, 0, -1))
    pairs = sum(
        ((each[:, 1:] == each[:, :-1]) * each[:, 1:]).sum(axis=(1, 2))
        for each in (squares, squares.swapaxes(1, 2))
    )
    return (squares**2 * nearness).sum(axis=(1, 2)) + 10 * pairs + 60 * room(boards)


def play(
    player: Player,
    terms: Terms,
    seeds: Sequence[str],
    most_moves: int,
    start: runs.Position | None = None,
) -> list[str]:
    """The moves of a run on each seed, from its opening or from `start`."""
    rng = np.random.default_rng(0)
    boards = grids_of((start or runs.opening(terms, seed)).cells for seed in seeds)
    playing, played = np.arange(len(seeds)), [[] for _ in seeds]
    for move in range(most_moves):
        number = move + (start.moves_made if start else 0)
        tiles = Tiles.of([runs.tile_after(number, terms, seeds[run]) for run in playing])
        slid = slides(boards)
        is_legal, dealt = (slid != boards).any(axis=2), tiles.dealt_on(slid)
        if not is_legal.any():
            break
        values = np.full(is_legal.shape, -np.inf)
        # A move that locks the board is still better than none.
        values[is_legal] = np.nan_to_num(player(slid[is_legal], dealt[is_legal], rng))
        goes_on = np.flatnonzero(is_legal.any(axis=0))
        ways = values.argmax(axis=0)[goes_on]
        boards, playing = dealt[ways, goes_on], playing[goes_on]
        for run, way in zip(playing, ways, strict=True):
            played[run].append(SLIDES[way])
    return [runs.to_letters(directions) for directions in played]
