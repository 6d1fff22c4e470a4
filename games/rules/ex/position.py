"""Everything about a match at one moment, hidden things included."""

from enum import StrEnum
from typing import NamedTuple

from games.rules.board import Cells
from games.rules.chance import opening_board, rolls, shuffled
from games.rules.ex.cards import HAND_SIZE, STARTING_CARDS
from games.rules.ex.shop import Counts, open_shop

Pile = tuple[str, ...]

DEFAULT_CLOCK_MS = 600_000


class Reason(StrEnum):
    LOCKED = "locked"
    TIMEOUT = "timeout"
    WIN_CARD = "win_card"
    RESIGNED = "resigned"


class Result(NamedTuple):
    winner: int | None
    """A seat, or None for a draw."""
    reason: Reason


class Player(NamedTuple):
    hand: Pile
    deck: Pile
    """In draw order."""
    discard: Pile
    in_play: Pile
    score: int
    clock_ms: int
    card_points: int = 0
    """The part of the score that came from playing cards."""
    purchase_points: int = 0
    shuffles: int = 0
    """How often the discard pile has been shuffled; with the seed, it fixes the next order."""

    @property
    def cards(self) -> Pile:
        return self.hand + self.deck + self.discard + self.in_play


class Position(NamedTuple):
    board: Cells
    shop: Counts
    turn: int
    energy: int
    moves: int
    players: tuple[Player, Player]
    result: Result | None = None
    seed: str = ""

    def with_player(self, seat: int, player: Player) -> "Position":
        first, second = self.players
        return self._replace(players=(first, player) if seat else (player, second))


def deal(seed: str, clock_ms: int = DEFAULT_CLOCK_MS, first: int | None = None) -> Position:
    """The opening position. The seed chooses who starts, unless `first` names a seat."""
    if first is None:
        first = rolls(seed, "first", 1)[0] % 2

    def player(seat: int) -> Player:
        cards = shuffled(STARTING_CARDS, seed, f"deal/{seat}")
        return Player(cards[:HAND_SIZE], cards[HAND_SIZE:], (), (), 0, clock_ms)

    players = player(0), player(1)
    return Position(opening_board(3, seed), open_shop(seed), first, 0, 0, players, None, seed)
