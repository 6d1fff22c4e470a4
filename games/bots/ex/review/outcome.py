"""What a turn does to the board and the score, from its actions alone."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from games.rules.board import Cells, slide
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS
from games.rules.ex.targets import board_after


class Outcome(NamedTuple):
    board: Cells
    points: int = 0
    """From slides, plays and purchases together, as a review shows them."""
    bought: tuple[str, ...] = ()

    def after(self, action: str) -> "Outcome":
        verb, what, cells = parse(action)
        if verb == "slide":
            slid = slide(self.board, what)
            return self._replace(board=slid.cells, points=self.points + slid.points)
        if verb == "play":
            board = board_after(self.board, CARDS[what], cells) if cells else self.board
            return self._replace(board=board, points=self.points + CARDS[what].points)
        if verb == "buy":
            points = self.points + CARDS[what].points_bought
            return self._replace(points=points, bought=(*self.bought, what))
        return self


def outcome_of(board: Cells, actions: Sequence[str]) -> Outcome:
    return reduce(Outcome.after, actions, Outcome(board))
