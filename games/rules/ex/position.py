"""Everything about the cards and the board at one moment, including what is hidden."""

from typing import NamedTuple

from games.rules.board import Cells
from games.rules.chance import opening_board, rolls, shuffled
from games.rules.ex.cards import HAND_SIZE, STARTING_CARDS
from games.rules.ex.shop import Counts, open_shop
from games.rules.results import Result

Pile = tuple[str, ...]


class Side(NamedTuple):
    """One player's cards and points."""

    hand: Pile
    deck: Pile
    """In draw order."""
    discard: Pile
    in_play: Pile
    score: int
    card_points: int = 0
    """The part of the score that came from playing cards."""
    purchase_points: int = 0
    shuffles: int = 0
    """How often the discard pile has been shuffled. This and the seed decide the next shuffle."""

    @property
    def cards(self) -> Pile:
        return self.hand + self.deck + self.discard + self.in_play


class Position(NamedTuple):
    board: Cells
    shop: Counts
    turn: int
    energy: int
    moves: int
    players: tuple[Side, Side]
    result: Result | None = None
    seed: str = ""

    def with_player(self, seat: int, player: Side) -> "Position":
        first, second = self.players
        return self._replace(players=(first, player) if seat else (player, second))


def deal(seed: str, first: int | None = None) -> Position:
    """The opening position. The seed chooses who starts, unless `first` names a seat."""
    if first is None:
        first = rolls(seed, "first", 1)[0] % 2

    def player(seat: int) -> Side:
        cards = shuffled(STARTING_CARDS, seed, f"deal/{seat}")
        return Side(cards[:HAND_SIZE], cards[HAND_SIZE:], (), (), 0)

    players = player(0), player(1)
    return Position(opening_board(3, seed), open_shop(seed), first, 0, 0, players, None, seed)
