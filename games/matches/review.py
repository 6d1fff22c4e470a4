"""What a game adds to the review of its matches. The queue, the chart and the page are shared."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from games.bots.review import Judge
from games.coach.reasons import Explanation
from games.rules.board import Cells


class ShownTurn(NamedTuple):
    steps: Sequence[str]
    """What was done, a sentence for each step."""
    board: Cells
    """After the last step."""
    points: int
    """What the steps scored."""


class Reviewer(Protocol):
    """The game's `matches/<key>/review.html` extends the shared page.

    Its `matches/<key>/review_turn.html` extends the shared template for one mistake.
    """

    judge: Judge[Any]
    """The search. It must be picklable, and need no Django."""

    def explain(self, reason: Explanation) -> str:
        """One of the judge's reasons, in whole sentences."""

    def show(self, board: Cells, actions: Sequence[str]) -> ShownTurn: ...
