"""Learning from games by temporal differences, as in Szubert and Jaśkowski (2014).

A coach must also judge boards that good play never reaches, so some of the games are played
carelessly. Those teach the same values, because a board is always credited with its best reply,
whichever move is then made.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.bitboards import CHANCE_OF_FOUR, slides
from games.coach.training.compiling import Board, compiled, prefetch
from games.coach.training.model import LOOKUPS, Model, Phase, find_patterns, update, value_of

_slides = cast("Callable[[Board], tuple[tuple[int, ...], tuple[int, ...]]]", slides)

_LAMBDA = 0.5
"""How much of a board's target comes from how the game went on, and not from the next board."""
_LONGEST_STRETCH = 300
"""A careful game is played in stretches, and a careless one branches off after each."""
_MOST_STRETCHES = 1_000
_BRANCH_MOVES = 80
_WEAK_GAMES = 6
"""So many careless games are played from an empty board at a time."""
_LEAST_SLIPS, _MOST_SLIPS = 0.02, 1.0
"""The share of a careless game's moves that are random is drawn from this range."""
_SWAPPED_SHARE = 0.15
"""So many careless games start with two cells exchanged, as on a board set up by hand."""


class _Stretch(NamedTuple):
    """What is kept of some moves in a row, to learn from them afterwards. A row for each board."""

    patterns: NDArray[np.int64]
    best_values: NDArray[np.float64]
    """The value of the best reply to the new tile, with its points."""
    points: NDArray[np.int64]
    """The points of that reply, or -1 if the stretch doesn't go on with it."""
    options: NDArray[np.int64]
    """Working space: the patterns after each of the four slides."""


def learn(model: Model, phase: Phase, moves: int, seed: int) -> tuple[int, int]:
    """Play at least so many moves. Gives the number of whole, careful games, and their points."""
    stretch = _Stretch(
        np.empty((_LONGEST_STRETCH + 1, LOOKUPS), np.int64),
        np.empty(_LONGEST_STRETCH),
        np.empty(_LONGEST_STRETCH, np.int64),
        np.empty((4, LOOKUPS), np.int64),
    )
    starts = np.empty(_MOST_STRETCHES, np.int64)
    return _learn(model, phase, stretch, starts, moves, seed)


@compiled
def _learn(
    model: Model, phase: Phase, stretch: _Stretch, starts: NDArray[np.int64], moves: int, seed: int
) -> tuple[int, int]:
    np.random.seed(seed)
    played = games = points = 0
    while played < moves:
        starts[0] = _with_new_tile(0)
        stretches, count, scored = _play_carefully(model, phase, stretch, starts)
        played, games, points = played + count, games + 1, points + scored
        for _ in range(phase.restarts):
            starts[0] = starts[stretches // 2]
            stretches, count, _ = _play_carefully(model, phase, stretch, starts)
            played += count
        if np.random.random() < phase.careless:
            for _ in range(_WEAK_GAMES):
                board, slips = _with_new_tile(0), _slips()
                while board:
                    board, count, _ = _play(model, phase, stretch, board, _LONGEST_STRETCH, slips)
                    played += count
    return games, points


@compiled
def _play_carefully(
    model: Model, phase: Phase, stretch: _Stretch, starts: NDArray[np.int64]
) -> tuple[int, int, int]:
    """Play from `starts[0]` to the end, and note there the board that each stretch starts from.

    Gives the number of stretches, the moves with those of careless branches, and the points.
    """
    board, stretches, played, points = starts[0], 0, 0, 0
    while board and stretches < len(starts):
        starts[stretches] = board
        length = 1 + np.random.randint(_LONGEST_STRETCH)
        board, count, scored = _play(model, phase, stretch, board, length, 0.0)
        stretches, played, points = stretches + 1, played + count, points + scored
        if board and phase.careless and np.random.random() < phase.careless:
            start = _swapped(board) if np.random.random() < _SWAPPED_SHARE else board
            played += _play(model, phase, stretch, start, _BRANCH_MOVES, _slips())[1]
    return stretches, played, points


@compiled
def _play(
    model: Model, phase: Phase, stretch: _Stretch, slid: Board, moves: int, slips: float
) -> tuple[Board, int, int]:
    """Play on from a board that awaits its new tile, and then learn from those moves.

    Gives the last such board, or 0 if the game is over, then the moves made and their points.
    """
    made = scored = 0
    find_patterns(model, slid, stretch.patterns, 0)
    while slid and made < moves:
        board = _with_new_tile(slid)
        afters, points = _slides(board)
        for way in range(4):
            if afters[way] != board:
                find_patterns(model, afters[way], stretch.options, way)
        best, best_value, random_way, legal = -1, 0.0, -1, 0
        is_slip = np.random.random() < slips
        for way in range(4):
            if afters[way] != board:
                value = points[way] + value_of(model, stretch.options, way)
                if best < 0 or value > best_value:
                    best, best_value = way, value
                legal += 1
                if is_slip and np.random.randint(legal) == 0:
                    random_way = way
        chosen = random_way if is_slip else best
        stretch.best_values[made] = max(best_value, 0.0)
        stretch.points[made] = points[best] if legal and chosen == best else -1
        made, slid = made + 1, afters[chosen] if legal else 0
        if legal:
            scored += points[chosen]
            for lookup in range(LOOKUPS):
                stretch.patterns[made, lookup] = pattern = stretch.options[chosen, lookup]
                prefetch(model.errors, 2 * pattern)
    _learn_backwards(model, phase, stretch, made, slips > 0)
    return slid, made, scored


@compiled
def _learn_backwards(
    model: Model, phase: Phase, stretch: _Stretch, made: int, is_careless: bool
) -> None:
    """Going from the last move to the first lets what one teaches reach those before it."""
    following = 0.0
    for move in range(made - 1, -1, -1):
        goes_on = move < made - 1 and stretch.points[move] >= 0
        target = stretch.points[move] + following if goes_on else stretch.best_values[move]
        error = target - value_of(model, stretch.patterns, move)
        updated = 0.0
        for lookup in range(LOOKUPS):
            updated += update(model, phase, stretch.patterns[move, lookup], error, is_careless)
        following = _LAMBDA * target + (1 - _LAMBDA) * updated


@compiled
def _with_new_tile(board: Board) -> Board:
    while True:
        shift = 4 * int(16 * np.random.random())
        if not board >> shift & 15:
            return board | (2 if np.random.random() < CHANCE_OF_FOUR else 1) << shift


@compiled
def _swapped(board: Board) -> Board:
    one, other = 4 * np.random.randint(16), 4 * np.random.randint(16)
    differences = (board >> one ^ board >> other) & 15
    return board ^ differences << one ^ differences << other


@compiled
def _slips() -> float:
    return float(_LEAST_SLIPS * (_MOST_SLIPS / _LEAST_SLIPS) ** np.random.random())
