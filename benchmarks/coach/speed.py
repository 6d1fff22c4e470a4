"""How much CPU the engine and a review take. The games are the same each time."""

import time
from collections.abc import Callable, Iterator

from benchmarks.figures import Amount, Figure, Note, scaled
from games.rules import hint, runs
from games.rules.board import Cells, Direction
from games.rules.chance import rolls
from games.rules.terms import Terms
from tests.coach.in_process import best_move, review

_LONGEST_GAME = 30_000
_REVIEWED = 1000
_MISTAKE_EVERY = 12


def figures(scale: float) -> Iterator[Figure]:
    started = time.process_time()
    moves = len(_play(Terms(4), "speed", best_move, scaled(_LONGEST_GAME, scale**2)))
    mean = 1000 * (time.process_time() - started) / moves
    yield Amount("values_cpu", f"Coach: CPU for a position, over {moves:,} moves", mean, "ms")

    moves = scaled(_REVIEWED, scale)
    label = f"Coach: review of {moves:,} moves"
    yield Amount("review_cpu", label, _review_seconds(4, moves, _with_mistakes), "s")
    yield Note("The same in a beginner's games", f"{_review_seconds(4, moves, hint):.1f} s")
    yield Note("The same on 5×5", f"{_review_seconds(5, moves, _with_mistakes):.1f} s")


def _review_seconds(side: int, moves: int, choose: Callable[[Cells], Direction | None]) -> float:
    """The time to review this many moves, from as many games as that takes."""
    terms, seconds, game = Terms(side), 0.0, 0
    while moves:
        seed = f"review/{game}"
        letters = _play(terms, seed, choose, moves)
        started = time.process_time()
        review(letters, terms, seed)
        seconds += time.process_time() - started
        moves -= len(letters)
        game += 1
    return seconds


def _with_mistakes(cells: Cells) -> Direction | None:
    (roll,) = rolls(str(cells), "lapse", 1)
    return best_move(cells) if roll % _MISTAKE_EVERY else hint(cells)


def _play(terms: Terms, seed: str, choose: Callable[[Cells], Direction | None], most: int) -> str:
    position, played = runs.opening(terms, seed), []
    while position.moves_made < most and (direction := choose(position.cells)):
        step = runs.advance(position, direction, terms, seed)
        assert step, "The coach and the hint choose among the legal moves."
        position = step.after
        played.append(direction)
    return runs.to_letters(played)
