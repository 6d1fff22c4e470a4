"""The 23 cards, as data. Stored matches replay by these figures, so they never change."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType


class Family(StrEnum):
    ENERGY = "energy"
    MOVE = "move"
    DRAW = "draw"
    TILE = "tile"
    TRICK = "trick"
    POINTS = "points"
    WIN = "win"


class Target(StrEnum):
    """What the player points at when playing a card."""

    NONE = "none"
    EMPTY = "empty"
    TILE = "tile"
    PAIR = "pair"


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    family: Family
    price: int
    cost: int | None
    """The energy that playing it takes; None if it can't be played."""
    stock: int
    text: str
    target: Target = Target.NONE
    energy: int = 0
    moves: int = 0
    draws: int = 0
    tile: int = 0
    """The tile that it puts on the board."""
    points: int = 0
    """Scored each time it is played."""
    points_bought: int = 0
    points_at_end: int = 0
    clock_cut: int = 0
    """The percentage that it takes off the opponent's clock."""

    @property
    def is_free(self) -> bool:
        """Whether it plays for nothing and needs no decision."""
        return self.cost == 0 and self.target is Target.NONE


LARGEST_TO_MULTIPLY = 64

_F, _T = Family, Target

# fmt: off
_TABLE = (
    # id, name, family, price, cost, stock, text
    Card("energy1", "1 Energy", _F.ENERGY, 1, 0, 8, "Gain 1 energy.", energy=1),
    Card("energy2", "2 Energy", _F.ENERGY, 4, 0, 8, "Gain 2 energy.", energy=2),
    Card("energy3", "3 Energy", _F.ENERGY, 7, 0, 8, "Gain 3 energy.", energy=3),
    Card("move1", "1 Move", _F.MOVE, 1, 0, 8, "Gain 1 move.", moves=1),
    Card("move2", "2 Moves", _F.MOVE, 3, 0, 4, "Gain 2 moves.", moves=2),
    Card("move3", "3 Moves", _F.MOVE, 6, 0, 4, "Gain 3 moves.", moves=3),
    Card("move_energy", "1 Move & 1 Energy", _F.MOVE, 3, 0, 4, "Gain 1 move and 1 energy.",
         moves=1, energy=1),
    Card("all_rounder", "All Rounder", _F.DRAW, 6, 0, 4,
         "Draw 1, gain 1 move and 1 energy. Worth 15 points at the end.",
         draws=1, moves=1, energy=1, points_at_end=15),
    Card("tile2", "Tile 2", _F.TILE, 1, 0, 8, "Place a 2.", _T.EMPTY, tile=2),
    Card("tile4", "Tile 4", _F.TILE, 2, 0, 6, "Place a 4 and score 4.", _T.EMPTY,
         tile=4, points=4),
    Card("tile8", "Tile 8", _F.TILE, 3, 1, 6, "Place an 8 and score 12.", _T.EMPTY,
         tile=8, points=12),
    Card("multiply", "Multiply", _F.TRICK, 3, 1, 4, "Double a tile of 64 or less.", _T.TILE),
    Card("divide", "Divide", _F.TRICK, 4, 3, 4, "Halve a tile of 4 or more.", _T.TILE),
    Card("swap", "Swap", _F.TRICK, 4, 1, 4, "Make two different tiles trade places.", _T.PAIR),
    Card("remove", "Remove", _F.TRICK, 5, 4, 2, "Clear one tile from the board.", _T.TILE),
    Card("points40", "40 pts", _F.POINTS, 3, None, 8, "Score 40 when you buy it.",
         points_bought=40),
    Card("points80", "80 pts", _F.POINTS, 5, None, 4, "Score 80 when you buy it.",
         points_bought=80),
    Card("points200", "200 pts", _F.POINTS, 9, None, 4, "Score 200 when you buy it.",
         points_bought=200),
    Card("draw1", "1 Draw", _F.DRAW, 3, 0, 4, "Draw 1 card and score 2.", draws=1, points=2),
    Card("draw_energy", "1 Draw & 1 Energy", _F.DRAW, 4, 0, 4, "Draw 1 card and gain 1 energy.",
         draws=1, energy=1),
    Card("draw2", "2 Draws", _F.DRAW, 5, 0, 4, "Draw 2 cards.", draws=2),
    Card("reduce", "Reduce 8%", _F.TRICK, 5, 3, 2, "Take 8% off your opponent’s time.",
         clock_cut=8),
    Card("win", "Win card", _F.WIN, 12, None, 1, "Buy it and the match is yours."),
)
# fmt: on

CARDS: Mapping[str, Card] = MappingProxyType({card.id: card for card in _TABLE})

STARTING_CARDS = ("energy1",) * 7 + ("tile2",) * 2 + ("move1",)
HAND_SIZE = 5
