"""The two seats of a match, numbered 0 and 1, and values that are kept for each seat."""

from typing import Generic, NamedTuple, TypeVar

from games.rules.board import Cells

_T = TypeVar("_T")

SEATS = (0, 1)


def other(seat: int) -> int:
    return 1 - seat


class PerSeat(NamedTuple, Generic[_T]):
    """One value for each seat. Index it by the seat's number."""

    first: _T
    second: _T

    def with_seat(self, seat: int, value: _T) -> "PerSeat[_T]":
        return PerSeat(self.first, value) if seat else PerSeat(value, self.second)


Clocks = PerSeat[int]
"""The milliseconds that each seat has left."""

UNTIMED: Clocks = PerSeat(600_000, 600_000)
"""What a view shows where no clock runs, as in the arena."""


def charge(clocks: Clocks, seat: int, elapsed_ms: int) -> Clocks:
    """Take time off one clock, which stops at zero and never gains."""
    return clocks.with_seat(seat, max(0, clocks[seat] - max(0, elapsed_ms)))


class LoggedAction(NamedTuple):
    """One action, as anyone watching saw it."""

    seat: int
    board: Cells
    """The board before the action."""
    action: str
