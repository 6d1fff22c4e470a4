"""The cards, as data. Stored matches replay by these figures, so a released card never changes."""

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
    family: Family
    price: int
    cost: int | None
    """The energy that playing it takes; None if it can't be played."""
    stock: int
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
    edition: int = 1
    """A seed's shop draws only from the editions that existed when the seed was made.

    Give a new card an edition above any that has been released, so that old matches still replay.
    """

    @property
    def is_free(self) -> bool:
        """Whether it costs no energy to play and needs no target."""
        return self.cost == 0 and self.target is Target.NONE


LARGEST_TO_MULTIPLY = 64

_F, _T = Family, Target

_TABLE = (
    # id, family, price, cost, stock
    Card("energy1", _F.ENERGY, 1, 0, 8, energy=1),
    Card("energy2", _F.ENERGY, 4, 0, 8, energy=2),
    Card("energy3", _F.ENERGY, 7, 0, 8, energy=3),
    Card("move1", _F.MOVE, 1, 0, 8, moves=1),
    Card("move2", _F.MOVE, 3, 0, 4, moves=2),
    Card("move3", _F.MOVE, 6, 0, 4, moves=3),
    Card("move_energy", _F.MOVE, 3, 0, 4, moves=1, energy=1),
    Card("all_rounder", _F.DRAW, 6, 0, 4, draws=1, moves=1, energy=1, points_at_end=15),
    Card("tile2", _F.TILE, 1, 0, 8, _T.EMPTY, tile=2),
    Card("tile4", _F.TILE, 2, 0, 6, _T.EMPTY, tile=4, points=4),
    Card("tile8", _F.TILE, 3, 1, 6, _T.EMPTY, tile=8, points=12),
    Card("multiply", _F.TRICK, 3, 1, 4, _T.TILE),
    Card("divide", _F.TRICK, 4, 3, 4, _T.TILE),
    Card("swap", _F.TRICK, 4, 1, 4, _T.PAIR),
    Card("remove", _F.TRICK, 5, 4, 2, _T.TILE),
    Card("points40", _F.POINTS, 3, None, 8, points_bought=40),
    Card("points80", _F.POINTS, 5, None, 4, points_bought=80),
    Card("points200", _F.POINTS, 9, None, 4, points_bought=200),
    Card("draw1", _F.DRAW, 3, 0, 4, draws=1, points=2),
    Card("draw_energy", _F.DRAW, 4, 0, 4, draws=1, energy=1),
    Card("draw2", _F.DRAW, 5, 0, 4, draws=2),
    Card("reduce", _F.TRICK, 5, 3, 2, clock_cut=8),
    Card("win", _F.WIN, 12, None, 1),
)

CARDS: Mapping[str, Card] = MappingProxyType({card.id: card for card in _TABLE})

STARTING_CARDS = ("energy1",) * 7 + ("tile2",) * 2 + ("move1",)
HAND_SIZE = 5
