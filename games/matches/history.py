"""How a match's actions are stored and replayed.

Each line is `<milliseconds charged> <seat> <action>`. The action is one of the game's, or one
of the four below. The format number in the match's state covers these lines too.

The bots' worker processes import this module, so it must not import Django.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from games.rules.for_two import Rules
from games.rules.results import Reason
from games.rules.seats import Clocks, PerSeat, charge, other

RESIGN = "resign"
TIMEOUT = "timeout"
TOO_LONG = "too long"
CALL_OFF = "call off"
ENDINGS = (RESIGN, TIMEOUT, TOO_LONG, CALL_OFF)

MAX_ACTIONS = 5_000
"""A match that gets this far ends, and its scores decide it."""


class MatchStep(NamedTuple):
    seat: int
    action: str
    elapsed_ms: int
    """The time that was taken off the clock of the player on turn before the action."""
    position: Any
    """The game's position after the action."""
    clocks: Clocks
    """The clocks after the action."""

    @property
    def line(self) -> str:
        return f"{self.elapsed_ms} {self.seat} {self.action}\n"


def advance(
    rules: Rules[Any],
    position: Any,
    clocks: Clocks,
    elapsed_ms: int,
    seat: int,
    action: str,
    turn_ms: int | None = None,
) -> MatchStep:
    """Play one line. Matches and replays both go through here. `turn_ms` is the time control's."""
    clocks = charge(clocks, position.turn, elapsed_ms)
    if action == RESIGN:
        position = rules.finish(position, Reason.RESIGNED, other(seat))
    elif action == TIMEOUT:
        position = rules.finish(position, Reason.TIMEOUT, other(seat))
    elif action == TOO_LONG:
        position = rules.finish(position, Reason.TOO_LONG, None)
    elif action != CALL_OFF:
        position = rules.apply(position, action)
        clocks = rules.clocks_after(clocks, seat, action)
        if turn_ms and position.turn != seat:
            # It is set as the turn ends, so that a card can cut the time for the next one.
            clocks = clocks.with_seat(seat, turn_ms)
    return MatchStep(seat, action, elapsed_ms, position, clocks)


def replay(
    rules: Rules[Any],
    position: Any,
    clocks: Clocks,
    lines: Iterable[str],
    turn_ms: int | None = None,
) -> Iterator[MatchStep]:
    """Play the lines from this position, which can be from any point of a match."""
    for line in lines:
        elapsed_ms, seat, action = line.split(" ", 2)
        step = advance(rules, position, clocks, int(elapsed_ms), int(seat), action, turn_ms)
        position, clocks = step.position, step.clocks
        yield step


def seats_that_acted(lines: Sequence[str]) -> list[int]:
    """The seat of each of the game's own actions. Only the last line can be an ending."""
    has_ending = bool(lines) and lines[-1].split(" ", 2)[2] in ENDINGS
    return [int(line.split(" ", 2)[1]) for line in lines[: len(lines) - has_ending]]


def turns_finished(lines: Sequence[str], on_turn: int) -> PerSeat[int]:
    """How many turns each seat finished in these lines. `on_turn` is the seat to act next."""
    *finished, _ = (seat for seat, _ in groupby([*seats_that_acted(lines), on_turn]))
    return PerSeat(finished.count(0), finished.count(1))


def game_actions(lines: Iterable[str]) -> list[str]:
    """Only the game's own actions, with no seats, times or ending."""
    actions = (line.split(" ", 2)[2] for line in lines)
    return [action for action in actions if action not in ENDINGS]
