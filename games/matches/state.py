"""A match at one moment: the game's position, and what every game has, such as the clocks.

Every time in it is by the site's clock, in milliseconds.
"""

import json
from typing import Any, Literal, NamedTuple

from games.matches import registry
from games.realtime.silence import SILENT_PAGE_MS, SILENT_PROCESS_MS
from games.rules.for_two import Rules
from games.rules.results import Reason, Result
from games.rules.seats import Clocks, LoggedAction, PerSeat, charge, other
from games.rules.time_controls import BY_DAYS, LIVE, PRACTICE, TimeControl

_BOT_STALL_MS = 3_000
"""If a bot on turn does nothing for this long, its server may have stopped. Another takes over."""
_SILENCE_NOTICED_WITHIN_MS = max(SILENT_PAGE_MS, SILENT_PROCESS_MS + 2_000)
"""The longest that it takes to notice that a page, or the server that it uses, has gone silent."""
_FORMAT = 2
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class State(NamedTuple):
    id: str
    game: str
    """A key of the registry."""
    position: Any
    """Of the game's own type. It includes what the players may not see."""
    clocks: Clocks
    """As they stood at `running_since`."""
    lapses_at: int
    """When the match is called off if it hasn't started."""
    away_since: PerSeat[int | None]
    """When each seat's player left, or None while they have the match open."""
    bot: str = ""
    """The level of the bot in `bot_seat`, if there is one."""
    bot_seat: int = 1
    has_clock: bool = True
    days: int = 0
    """The days for each turn, in a match by days."""
    open_scores: bool = False
    hints: bool = False
    is_pinged: bool = False
    """Whether the player's page answers pings. If so, a pause begins at its last answer."""
    version: int = 0
    """Counts actions. An action names the version that it is meant for."""
    revision: int = 0
    """Counts all writes, including those that are not actions, such as a player's return."""
    running_since: int | None = None
    """When the clock of the player on turn was last charged; None until the match starts."""
    acted: PerSeat[bool] = PerSeat(False, False)
    turns: PerSeat[int] = PerSeat(0, 0)
    """The turns that each seat has finished."""
    recent: tuple[LoggedAction, ...] = ()
    """The previous turn and the current one."""
    result: Result | None = None
    result_seen_by: tuple[int, ...] = ()
    """The seats whose players have seen how their match by days ended."""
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
    def time_control(self) -> TimeControl:
        return PRACTICE if self.bot else BY_DAYS.get(self.days, LIVE)

    @property
    def turn(self) -> int:
        turn: int = self.position.turn
        return turn

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def paused_since(self) -> int | None:
        if self.running_since is None or self.is_over or not self.time_control.longest_pause_ms:
            return None
        return self.away_since[other(self.bot_seat)]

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
            return self.time_control.return_due(self.paused_since)
        if self.acted[self.turn]:
            return None
        return self.time_control.first_action_due(self.running_since)

    def claimable_at(self, seat: int) -> int | None:
        """When the seat can claim the win, if its opponent has left and stays away."""
        left_at = self.away_since[other(seat)] if self.is_running else None
        return self.time_control.claimable_at(left_at)

    @property
    def rematch_lapses_at(self) -> int | None:
        left_at = None if self.rematch_by is None else self.away_since[self.rematch_by]
        return self.time_control.rematch_lapses_at(left_at)

    def waiting_for(self, seat: int) -> Literal["turn", "rematch", "result"] | None:
        """What a match by days has for the seat's player to come back to."""
        if not self.days:
            return None
        if not self.is_over:
            return "turn" if self.turn == seat else None
        if self.rematch_by == other(seat):
            return "rematch"
        return "result" if self.has_unseen_result(seat) else None

    def has_unseen_result(self, seat: int) -> bool:
        return bool(self.days) and self.is_over and seat not in self.result_seen_by

    @property
    def deadline(self) -> int | None:
        """When the timekeeper must next look at the match, if nothing happens before then."""
        if self.is_over:
            return self.rematch_lapses_at
        if self.running_since is None or not self.is_running:
            return self.calls_off_at
        times = [self.calls_off_at]
        if self.has_clock:
            # If the connection was lost just before the time ran out, the match should pause
            # rather than be lost. So the timekeeper waits until a lost connection would be noticed.
            wait = _SILENCE_NOTICED_WITHIN_MS if self.is_pinged and not self.is_bots_turn else 0
            times.append(self.running_since + self.clocks[self.turn] + wait)
        if self.is_bots_turn:
            times.append(self.running_since + _BOT_STALL_MS)
        return min((time for time in times if time is not None), default=None)

    def elapsed(self, now: int) -> int:
        """The time that the player on turn has used since their clock was last charged."""
        if self.running_since is None or self.is_over or not self.has_clock:
            return 0
        until = now if self.paused_since is None else self.paused_since
        # It can be negative: an outage rewinds the site's clock to its last heartbeat.
        return min(max(0, until - self.running_since), self.clocks[self.turn])

    def clocks_at(self, now: int) -> Clocks:
        return charge(self.clocks, self.turn, self.elapsed(now))

    def view(self, seat: int | None) -> Any:
        """What the player in the seat may see of the game. A spectator's seat is None."""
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
    fields["result_seen_by"] = tuple(stored.get("result_seen_by", ()))
    if stored["result"]:
        winner, reason = stored["result"]
        fields["result"] = Result(winner, Reason(reason))
    return State(**fields)


def to_json(state: State) -> str:
    return _ENCODER.encode(dump(state))


def from_json(text: str) -> State:
    return load(json.loads(text))
