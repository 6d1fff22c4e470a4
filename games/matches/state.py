"""A match at one moment: the position, and what the rules of the clock need beside it.

Every time in it is by the site's clock (games.matches.clock), in milliseconds.
"""

import json
from enum import StrEnum
from typing import Any, NamedTuple

from games.rules import ex
from games.rules.ex.position import Position
from games.rules.ex.views import Entry

FIRST_ACTION_MS = 45_000
CLAIM_MS = 60_000
BOT_SEAT = 1

_BOT_STALL_MS = 3_000
_FORMAT = 1


class Cause(StrEnum):
    """What the rules' four endings don't say about an end. `State.blamed` is its seat."""

    LAPSED = "lapsed"
    IDLE = "idle"
    WITHDREW = "withdrew"
    CLAIMED = "claimed"


class State(NamedTuple):
    id: str
    position: Position
    lapses_at: int
    """When the pairing lapses, unless it has started."""
    away_since: tuple[int | None, int | None]
    """Per seat; None while it has the match open."""
    bot: str = ""
    """The level of the bot in BOT_SEAT, if there is one."""
    version: int = 0
    """Counts actions. An action names the version that it is meant for."""
    revision: int = 0
    """Counts writes, such as a player's return, which make no action stale."""
    running_since: int | None = None
    """When the clock of the player on turn was last charged; None until the match starts."""
    acted: tuple[bool, bool] = (False, False)
    recent: tuple[Entry, ...] = ()
    """The previous turn and the current one."""
    cause: str = ""
    blamed: int | None = None
    rematch_by: int | None = None
    rematch: str = ""
    """The id of the rematch, once both have agreed."""
    unsaved: str = ""
    """The lines of history that the next write appends."""

    @property
    def is_over(self) -> bool:
        return bool(self.cause or self.position.result)

    @property
    def is_running(self) -> bool:
        return self.running_since is not None and not self.is_over

    @property
    def is_bots_turn(self) -> bool:
        return bool(self.bot) and self.is_running and self.position.turn == BOT_SEAT

    @property
    def calls_off_at(self) -> int | None:
        """When the match is called off if nothing happens; None once that can't happen."""
        if self.is_over:
            return None
        if self.running_since is None:
            return self.lapses_at
        return None if self.acted[self.position.turn] else self.running_since + FIRST_ACTION_MS

    @property
    def deadline(self) -> int | None:
        """When the timekeeper must end the match, or take over a bot whose server has gone."""
        if self.is_over or self.running_since is None:
            return self.calls_off_at
        position = self.position
        times = [self.running_since + position.players[position.turn].clock_ms, self.calls_off_at]
        if self.is_bots_turn:
            times.append(self.running_since + _BOT_STALL_MS)
        return min(time for time in times if time is not None)

    def elapsed(self, now: int) -> int:
        # After an outage the site's clock resumes from the last heartbeat, a moment back.
        return 0 if self.running_since is None or self.is_over else max(0, now - self.running_since)

    def clocks(self, now: int) -> list[int]:
        left = [player.clock_ms for player in self.position.players]
        left[self.position.turn] = max(0, left[self.position.turn] - self.elapsed(now))
        return left


def dump(state: State) -> dict[str, Any]:
    stored = state._asdict() | {"format": _FORMAT, "position": ex.dump(state.position)}
    del stored["unsaved"]
    return stored


def load(stored: dict[str, Any]) -> State:
    fields = dict(stored)
    if fields.pop("format") != _FORMAT:
        raise ValueError(f"A match in format {stored['format']} needs a newer Tiledeck.")
    fields["position"] = ex.load(stored["position"])
    fields["away_since"] = tuple(stored["away_since"])
    fields["acted"] = tuple(stored["acted"])
    fields["recent"] = tuple(
        Entry(seat, tuple(board), action) for seat, board, action in stored["recent"]
    )
    return State(**fields)


def to_json(state: State) -> str:
    return json.dumps(dump(state), separators=(",", ":"))


def from_json(text: str) -> State:
    return load(json.loads(text))
