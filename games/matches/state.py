"""A match at one moment: the game's position, and beside it all that every game has in common.

Every time in it is by the site's clock, in milliseconds.
"""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from games.matches import registry
from games.realtime.silence import SILENT_PAGE_MS, SILENT_PROCESS_MS
from games.rules.for_two import Rules
from games.rules.results import Reason, Result
from games.rules.seats import Clocks, LoggedAction, PerSeat, charge, other

FIRST_ACTION_MS = 45_000
CLAIM_MS = 60_000
LONGEST_PAUSE_MS = 14 * 24 * 60 * 60_000
"""A practice match that stays paused for this long is called off."""
REMATCH_ABSENCE_MS = 10_000
"""An offer of a rematch outlasts its maker's absence by this much, so a reload keeps it."""

_BOT_STALL_MS = 3_000
# By then a page that has fallen silent, or whose server has, no longer counts as present.
_SILENCE_FOUND_MS = max(SILENT_PAGE_MS, SILENT_PROCESS_MS + 2_000)
_FORMAT = 2


class State(NamedTuple):
    id: str
    game: str
    """A key of the registry."""
    position: Any
    """The game's own, with everything that it hides from the players."""
    clocks: Clocks
    """As they stood at `running_since`."""
    lapses_at: int
    """When the pairing lapses, unless it has started."""
    away_since: PerSeat[int | None]
    """None while the seat has the match open."""
    bot: str = ""
    """The level of the bot in `bot_seat`, if there is one."""
    bot_seat: int = 1
    has_clock: bool = True
    open_scores: bool = False
    hints: bool = False
    is_pinged: bool = False
    """Its player's page answers pings, so a pause can date from their last sign."""
    version: int = 0
    """Counts actions. An action names the version that it is meant for."""
    revision: int = 0
    """Counts writes, such as a player's return, which make no action stale."""
    running_since: int | None = None
    """When the clock of the player on turn was last charged; None until the match starts."""
    acted: PerSeat[bool] = PerSeat(False, False)
    turns: PerSeat[int] = PerSeat(0, 0)
    """The turns that each seat has finished."""
    recent: tuple[LoggedAction, ...] = ()
    """The previous turn and the current one."""
    result: Result | None = None
    blamed: int | None = None
    """The seat that left, or that caused the match to be called off."""
    rematch_by: int | None = None
    rematch_declined_by: int | None = None
    rematch: str = ""
    """The id of the rematch, once both have agreed."""
    player_changes: int = 0
    """Counts changes to the seats' players, such as a new name, so that tables read them again."""
    unsaved: str = ""
    """The lines of history that the next write appends."""

    @property
    def rules(self) -> Rules[Any]:
        return registry.get(self.game).rules

    @property
    def turn(self) -> int:
        turn: int = self.position.turn
        return turn

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def paused_since(self) -> int | None:
        """A practice match pauses while its player is away."""
        can_pause = self.bot and self.running_since is not None and not self.is_over
        return self.away_since[other(self.bot_seat)] if can_pause else None

    @property
    def is_paused(self) -> bool:
        return self.paused_since is not None

    @property
    def is_running(self) -> bool:
        return self.running_since is not None and not self.is_over and not self.is_paused

    @property
    def is_bots_turn(self) -> bool:
        return bool(self.bot) and self.is_running and self.turn == self.bot_seat

    @property
    def calls_off_at(self) -> int | None:
        """When the match is called off if nothing happens; None once that can't happen."""
        if self.is_over:
            return None
        if self.running_since is None:
            return self.lapses_at
        if self.paused_since is not None:
            return self.paused_since + LONGEST_PAUSE_MS
        return None if self.bot or self.acted[self.turn] else self.running_since + FIRST_ACTION_MS

    @property
    def rematch_lapses_at(self) -> int | None:
        left_at = None if self.rematch_by is None else self.away_since[self.rematch_by]
        return None if left_at is None else left_at + REMATCH_ABSENCE_MS

    @property
    def deadline(self) -> int | None:
        """When the timekeeper must end the match, or take over a bot whose server has gone."""
        if self.is_over:
            return self.rematch_lapses_at
        if self.running_since is None or not self.is_running:
            return self.calls_off_at
        times = [self.calls_off_at]
        if self.has_clock:
            # The player may have lost the line just before their time ran out, so the
            # timekeeper waits until that would be known. A sign of them ends it sooner.
            wait = _SILENCE_FOUND_MS if self.is_pinged and not self.is_bots_turn else 0
            times.append(self.running_since + self.clocks[self.turn] + wait)
        if self.is_bots_turn:
            times.append(self.running_since + _BOT_STALL_MS)
        return min((time for time in times if time is not None), default=None)

    def elapsed(self, now: int) -> int:
        """The time that the player on turn has used since their clock was last charged."""
        if self.running_since is None or self.is_over or not self.has_clock:
            return 0
        until = now if self.paused_since is None else self.paused_since
        # After an outage the site's clock resumes from the last heartbeat, a moment back.
        return min(max(0, until - self.running_since), self.clocks[self.turn])

    def clocks_at(self, now: int) -> Clocks:
        return charge(self.clocks, self.turn, self.elapsed(now))

    def view(self, seat: int | None) -> Any:
        """What a person in the seat, or with None a spectator, may see of the game."""
        return self.rules.view(self.position, seat, self.clocks, self.recent)


def dump(state: State) -> dict[str, Any]:
    stored = state._asdict() | {"format": _FORMAT, "position": state.rules.dump(state.position)}
    del stored["unsaved"]
    return stored


def load(stored: dict[str, Any]) -> State:
    fields = dict(stored)
    if fields.pop("format") != _FORMAT:
        raise ValueError(f"A match in format {stored['format']} needs a newer Tiledeck.")
    fields["position"] = registry.get(stored["game"]).rules.load(stored["position"])
    for name in ("clocks", "away_since", "acted", "turns"):
        fields[name] = PerSeat(*stored[name])
    fields["recent"] = tuple(
        LoggedAction(seat, tuple(board), action) for seat, board, action in stored["recent"]
    )
    if stored["result"]:
        winner, reason = stored["result"]
        fields["result"] = Result(winner, Reason(reason))
    return State(**fields)


def to_json(state: State) -> str:
    return json.dumps(dump(state), separators=(",", ":"))


# Each state is read twice: to draw it when it is saved, and again for the next action.
@lru_cache(maxsize=256)
def from_json(text: str) -> State:
    return load(json.loads(text))
