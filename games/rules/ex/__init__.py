"""The rules of EX-2048, a deck-building game for two on one 3×3 board.

This module is the stable interface for other programs. It keeps a position with its clocks.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.rules.ex import storage, turns
from games.rules.ex.position import Position
from games.rules.refusals import IllegalAction
from games.rules.seats import Clocks, PerSeat

__all__ = ["IllegalAction", "apply", "dump", "load"]


class TimedPosition(NamedTuple):
    position: Position
    clocks: Clocks


def load(stored: Mapping[str, Any]) -> TimedPosition:
    """Read what `dump` wrote. Only the keys from `board` to `players` are required."""
    position = storage.load(stored)
    return TimedPosition(position, PerSeat(*(player["clock_ms"] for player in stored["players"])))


def dump(timed: TimedPosition) -> dict[str, Any]:
    """Everything as JSON data, with the seed and both hands: never send it to a player."""
    stored = storage.dump(timed.position)
    for player, clock_ms in zip(stored["players"], timed.clocks, strict=True):
        player["clock_ms"] = clock_ms
    return stored


def apply(timed: TimedPosition, action: str) -> TimedPosition:
    """What follows when the player on turn acts. Raises IllegalAction with the reason."""
    position, clocks = timed
    after = turns.apply(position, action)
    return TimedPosition(after, turns.clocks_after(clocks, position.turn, action))
