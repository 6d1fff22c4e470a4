"""A bot described by a few settings and two shopping lists."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.bots.ex.counting import exact_lead
from games.bots.ex.search import Line, search
from games.bots.ex.shopping import ShoppingList, buy_from_list
from games.bots.ex.turn import actions_of, forced, open_lines, winning_lock
from games.rules.ex.cards import CARDS, STARTING_CARDS
from games.rules.ex.views import View

_STARTING_TILES = STARTING_CARDS.count("tile2")
_CROWDING = (16, 16, 9, 4, 2, 1, 0, 0, 0, 0)
"""The penalty for the player who is behind, indexed by the number of empty cells."""


@dataclass(frozen=True)
class Style:
    """Searches its own turn, locks only when it thinks that it is ahead, and buys from a list."""

    with_win: ShoppingList
    """What it buys when the Win card is on sale."""
    without_win: ShoppingList
    width: int = 6
    caution: float = 0.6
    """How much of a merge left on the board it expects the opponent to take."""
    filling: float = 0.0
    """What a filled cell is worth to it when ahead, in points."""
    clearing: float = 0.0
    """How much it avoids a crowded board when behind."""
    guard: float = 0.0
    """How many moves it wants for each tile card that the opponent has bought, if the Win card is
    on sale. It buys them first, so that the opponent can't fill the board and lock it.
    """
    lead: Callable[[View], int] = exact_lead

    def __call__(self, view: View, rng: Random) -> list[str]:
        if actions := forced(view):
            return actions
        lines, lead = search(view, self.width, self.caution), self.lead(view)
        if actions := winning_lock(view, lines, lead):
            return actions
        win_is_on_sale = view.shop["win"] > 0
        energy_worth = 12 if win_is_on_sale else 2

        def worth(line: Line) -> float:
            kept = line.points - self.caution * line.merge
            if lead + kept > 0:
                room = -self.filling * line.empty
            else:
                room = -self.clearing * _CROWDING[line.empty]
            return kept + room + energy_worth * line.energy

        line = max(open_lines(view, lines), key=worth)
        wanted = (*self._move_cards(view), *self.with_win) if win_is_on_sale else self.without_win
        return actions_of(line, buy_from_list(view, line.energy, wanted))

    def _move_cards(self, view: View) -> ShoppingList:
        own, other = view.owned[view.turn], view.owned[view.off_turn]
        tiles = sum(n for card, n in other.items() if CARDS[card].tile) - _STARTING_TILES
        moves = sum(n * CARDS[card].moves for card, n in own.items())
        if moves >= self.guard * tiles:
            return ()
        return ("move2", own["move2"] + 1), ("move1", own["move1"] + 1)
