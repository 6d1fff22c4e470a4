"""How well the coach plays and how fast it reviews, in CPU time. Seeded, so games repeat."""

import time
from collections.abc import Callable
from typing import NamedTuple

from games.bots.solo import coach
from games.rules import hint, runs
from games.rules.board import Cells, Direction
from games.rules.chance import rolls
from games.rules.terms import Terms

_LAPSE_EVERY = 12


class Strength(NamedTuple):
    games: int
    wins: int
    ms_per_move: float


def strength(games: int = 100) -> Strength:
    """The coach plays 4×4 by itself, at the review's depth, until 2048 or a lock."""
    started = time.process_time()
    endings = [_play(Terms(4), f"strength/{game}", coach.best_move)[1] for game in range(games)]
    seconds = time.process_time() - started
    moves = sum(ending.moves_made for ending in endings)
    return Strength(games, sum(ending.has_won for ending in endings), 1000 * seconds / moves)


def review_seconds(side: int = 4, moves: int = 1000) -> float:
    """The time to review this many moves, from runs with lapses for the coach to find."""
    terms, seconds, game = Terms(side), 0.0, 0
    while moves:
        seed = f"review/{game}"
        letters = _play(terms, seed, _with_lapses)[0][:moves]
        started = time.process_time()
        coach.review(letters, terms, seed)
        seconds += time.process_time() - started
        moves -= len(letters)
        game += 1
    return seconds


def _with_lapses(cells: Cells) -> Direction | None:
    (roll,) = rolls(str(cells), "lapse", 1)
    return coach.best_move(cells) if roll % _LAPSE_EVERY else hint(cells)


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


if __name__ == "__main__":
    for side in (4, 5):
        print(f"Reviewing 1,000 moves on {side}×{side}: {review_seconds(side):.1f} s")
    result = strength()
    print(f"Reached 2048 in {result.wins} of {result.games}, at {result.ms_per_move:.1f} ms a move")
