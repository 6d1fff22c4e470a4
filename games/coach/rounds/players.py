"""Simulated players: a good one, and mindless ones that ignore the goal.

None of them knows the coming tiles.
"""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import cycle, islice
from random import Random

from games.coach.lines import Board, unpack, with_rank
from games.coach.rounds.evaluator import Evaluator, Move
from games.rules.board import Direction, slide
from games.rules.hints import merges_most

Strategy = Callable[[Board, list[Move]], Move]
"""Chooses one of a board's legal moves."""

_SLIP_EVERY = 15

_CELLS_SAMPLED = 6
_DECISIVE = 1e9
_CLOCKWISE = tuple(Direction)
_LONGEST_PATTERN = 8


class Style(StrEnum):
    GOOD = "good"
    GOOD_WITH_SLIPS = "good_with_slips"
    CIRCLE = "circle"
    CIRCLE_WITH_SLIPS = "circle_with_slips"
    PATTERN = "pattern"
    PATTERN_WITH_SLIPS = "pattern_with_slips"
    RANDOM = "random"
    CORNER = "corner"
    HINT = "hint"


GOOD = (Style.GOOD, Style.GOOD_WITH_SLIPS)
MINDLESS = tuple(style for style in Style if style not in GOOD)

DISTINCT_GAMES = {Style.GOOD: 1, Style.HINT: 1, Style.CIRCLE: 8, Style.CORNER: 16}
"""The styles that use no randomness have only this many different games on one seed."""


def strategy_for(style: Style, evaluator: Evaluator, game: int) -> Strategy:
    """The number `game` decides which circle, corner or pattern is played, and when it slips."""
    rng = Random(f"{style}/{game}")
    turn = -1 if game // 4 % 2 else 1
    circle = [_CLOCKWISE[(game + step * turn) % 4] for step in range(4)]
    match style:
        case Style.GOOD:
            return _good(evaluator)
        case Style.CIRCLE:
            return _repeating(circle, rng)
        case Style.PATTERN:
            return _repeating(_pattern(rng), rng)
        case Style.RANDOM:
            return lambda board, moves: rng.choice(moves)
        case Style.CORNER:
            return _cornering(circle if game // 8 % 2 else [*circle[:2], *circle[:1:-1]])
        case Style.HINT:
            return _following_the_hint
    without_slips = Style(style.removesuffix("_with_slips"))
    return _slipping(strategy_for(without_slips, evaluator, game), rng)


def _good(evaluator: Evaluator) -> Strategy:
    """Plays for the goal, weighing each move by the best reply to some likely new tiles."""

    def value(move: Move) -> float:
        _, board, count = move
        return _DECISIVE if evaluator.is_met(board, count) else evaluator.estimate(board, count)

    def expected_value(move: Move) -> float:
        _, board, count = move
        if evaluator.is_met(board, count):
            return math.inf
        empty = [cell for cell, rank in enumerate(board) if not rank]
        best_replies = [
            max(map(value, evaluator.moves(with_rank(board, cell, 1), count)), default=-_DECISIVE)
            for cell in empty[:: math.ceil(len(empty) / _CELLS_SAMPLED)]
        ]
        return sum(best_replies) / len(best_replies)

    return lambda board, moves: max(moves, key=expected_value)


def _slipping(strategy: Strategy, rng: Random) -> Strategy:
    return lambda board, moves: (
        strategy(board, moves) if rng.randrange(_SLIP_EVERY) else rng.choice(moves)
    )


def _pattern(rng: Random) -> list[Direction]:
    """Two to eight keys, on both axes. Keys on only one axis would soon move nothing."""
    while True:
        keys = rng.choices(_CLOCKWISE, k=rng.randint(2, _LONGEST_PATTERN))
        if len({_CLOCKWISE.index(key) % 2 for key in keys}) == 2:
            return keys


def _repeating(keys: Sequence[Direction], rng: Random) -> Strategy:
    """Presses the keys over and over, and any other key when none of them moves a tile."""
    presses = cycle(keys)

    def choose(board: Board, moves: list[Move]) -> Move:
        legal = {move[0]: move for move in moves}
        key = next((key for key in islice(presses, len(keys)) if key in legal), None)
        return legal[key] if key else rng.choice(moves)

    return choose


def _cornering(order: Sequence[Direction]) -> Strategy:
    """Slides towards the first two walls, whichever scores more, and away only when it must."""

    def choose(board: Board, moves: list[Move]) -> Move:
        moves = sorted(moves, key=lambda move: order.index(move[0]))
        if len(moves) < 2 or moves[1][0] != order[1]:
            return moves[0]
        return max(moves[:2], key=lambda move: _points(board, move))

    return choose


def _points(board: Board, move: Move) -> int:
    merges = move[1].count(0) > board.count(0)
    return slide(unpack(board), move[0]).points if merges else 0


def _following_the_hint(board: Board, moves: list[Move]) -> Move:
    hinted = merges_most(unpack(board))
    return next(move for move in moves if move[0] == hinted)
