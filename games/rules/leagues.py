"""A league, in which each player meets every other once."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_PLAYERS = 16
WIN, DRAW, LOSS = 2, 1, 0


class Played(NamedTuple):
    """A match with a result. Players are given by their ids."""

    one: int
    other: int
    winner: int | None

    def points_of(self, player: int) -> int:
        if self.winner is None:
            return DRAW
        return WIN if self.winner == player else LOSS


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn


def in_order_of_play(one: int, other: int) -> tuple[int, int]:
    """Two players' numbers, the one who begins first. Each begins about half of their matches.

    >>> in_order_of_play(1, 2), in_order_of_play(1, 3), in_order_of_play(3, 1)
    ((1, 2), (3, 1), (3, 1))
    """
    low, high = sorted((one, other))
    return (low, high) if (low + high) % 2 else (high, low)


def records(matches: Iterable[Played]) -> dict[int, Record]:
    """The record of each player who has taken part.

    >>> table = records([Played(1, 2, winner=1), Played(1, 3, winner=None)])
    >>> {player: record.points for player, record in table.items()}
    {1: 3, 2: 0, 3: 1}
    """
    earned: dict[int, list[int]] = {}
    for match in matches:
        for player in (match.one, match.other):
            earned.setdefault(player, []).append(match.points_of(player))
    return {
        player: Record(points.count(WIN), points.count(DRAW), points.count(LOSS))
        for player, points in earned.items()
    }
