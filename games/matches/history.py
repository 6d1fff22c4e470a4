"""A match's actions as stored, and its replay. Plain Python: bots' processes import this.

Each line is `<milliseconds charged> <seat> <action>`. The action is one of the rules', or one
of the three below. The format number in the match's state covers these lines too.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules.ex import apply
from games.rules.ex.endings import charge, resign
from games.rules.ex.position import Position

RESIGN = "resign"
TIMEOUT = "timeout"
CALL_OFF = "call off"


class Step(NamedTuple):
    seat: int
    action: str
    elapsed_ms: int
    """Taken off the clock of the player on turn, before the action."""
    position: Position
    """After the action."""


def line(elapsed_ms: int, seat: int, action: str) -> str:
    return f"{elapsed_ms} {seat} {action}\n"


def advance(position: Position, elapsed_ms: int, seat: int, action: str) -> Position:
    """The position after one line. Live matches and replays both go through here."""
    position = charge(position, elapsed_ms)
    if action in (TIMEOUT, CALL_OFF):
        return position
    return resign(position, seat) if action == RESIGN else apply(position, action)


def replay(position: Position, actions: str) -> Iterator[Step]:
    for text in actions.splitlines():
        elapsed, seat, action = text.split(" ", 2)
        position = advance(position, int(elapsed), int(seat), action)
        yield Step(int(seat), action, int(elapsed), position)
