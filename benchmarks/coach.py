"""How well the coach plays, and how much CPU a review takes. The games are the same each time."""

import multiprocessing
import time
from collections.abc import Callable, Iterator

from benchmarks.figures import Figure, Note, scaled
from games.rules import hint, runs
from games.rules.board import Cells, Direction
from games.rules.chance import rolls
from games.rules.terms import Terms
from tests.coach.in_process import best_move, review

_GAMES = 100
_REVIEWED = 1000
_MISTAKE_EVERY = 12


def figures(scale: float) -> Iterator[Figure]:
    games, moves = scaled(_GAMES, scale), scaled(_REVIEWED, scale)
    for side in (4, 5):
        label = f"Coach: review of {moves:,} moves on {side}×{side}"
        yield Note(label, f"{review_seconds(side, moves):.1f} s")
    with multiprocessing.get_context("spawn").Pool() as pool:
        wins, moves_made, seconds = map(sum, zip(*pool.map(_game, range(games), 1), strict=True))
    yield Note("Coach: games that reach 2048", f"{wins} of {games}")
    yield Note("Coach: CPU for a move", f"{1000 * seconds / moves_made:.1f} ms")


def _game(number: int) -> tuple[bool, int, float]:
    """The coach plays 4×4 by itself, at the review's depth, until it wins or has no move."""
    started = time.process_time()
    _, ending = _play(Terms(4), f"strength/{number}", best_move)
    return ending.has_won, ending.moves_made, time.process_time() - started


def review_seconds(side: int, moves: int) -> float:
    """The time to review this many moves, from runs with mistakes for the coach to find."""
    terms, seconds, game = Terms(side), 0.0, 0
    while moves:
        seed = f"review/{game}"
        letters = _play(terms, seed, _with_mistakes)[0][:moves]
        started = time.process_time()
        review(letters, terms, seed)
        seconds += time.process_time() - started
        moves -= len(letters)
        game += 1
    return seconds


def _with_mistakes(cells: Cells) -> Direction | None:
    (roll,) = rolls(str(cells), "lapse", 1)
    return best_move(cells) if roll % _MISTAKE_EVERY else hint(cells)


def _play(
    terms: Terms, seed: str, choose: Callable[[Cells], Direction | None]
) -> tuple[str, runs.Position]:
    position, played = runs.opening(terms, seed), []
    while not position.has_won and (direction := choose(position.cells)):
        step = runs.advance(position, direction, terms, seed)
        assert step, "The coach and the hint choose among the legal moves."
        position = step.after
        played.append(direction)
    return runs.to_letters(played), position
