"""The coach's work without the queue, for tests and benchmarks."""

from collections.abc import Sequence

from games.coach import advice
from games.coach.review import Moment, Summary, examine, plan, summarise
from games.rules import runs
from games.rules.board import Direction, is_locked
from games.rules.terms import Terms


def review(letters: str, terms: Terms, seed: str) -> tuple[Summary, list[Moment]]:
    """The summary of one or more moves, and every flagged move."""
    steps = list(runs.replay(letters, terms, seed))
    parts = [
        examine(letters[start:stop], terms, seed, steps[start].before)
        for start, stop in plan(len(letters))
    ]
    summary = summarise(parts, is_locked=is_locked(steps[-1].after.cells))
    return summary, [moment for part in parts for moment in part.moments]


def best_move(cells: Sequence[int]) -> Direction | None:
    """The coach's own choice at the depth of a review, or None on a locked board."""
    return advice.weigh(tuple(cells)).best
