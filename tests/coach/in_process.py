"""The coach's work without the queue, for tests and benchmarks."""

from collections.abc import Sequence

from games.coach.expectimax import REVIEW, Search
from games.coach.lines import pack
from games.coach.review import Moment, costliest, examine, plan
from games.rules.board import Direction
from games.rules.terms import Terms


def review(letters: str, terms: Terms, seed: str) -> list[Moment]:
    return costliest(moment for chunk in plan(letters, terms, seed) for moment in examine(chunk))


def best_move(cells: Sequence[int]) -> Direction | None:
    """The coach's own choice at the depth of a review, or None on a locked board."""
    values = Search(pack(cells), REVIEW).values()
    return max(values, key=values.__getitem__, default=None)
