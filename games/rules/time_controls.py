"""How long the players of a match have, and what happens when one of them is slow or away.

A `TimeControl` holds these rules for one kind of match. The lengths of a live clock differ from
game to game, so each game lists its own in `Game.minutes`. Every game has the same clocks by days.

A clock is stored and posted as its minutes. Less than a day is a player's time for a whole live
match. A day or more is the time for each turn of a match by days.

Some sentences spell these times out, in `games/matches/table/words.py`, the lobby and the guides.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.seats import UNTIMED, Clocks, PerSeat

SECOND_MS = 1_000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS
DAY_MINUTES = DAY_MS // MINUTE_MS

NO_CLOCK = 0
"""The number of minutes that stands for an untimed match."""


@dataclass(frozen=True, kw_only=True)
class TimeControl:
    start_ms: int
    """How long a new match waits for its players to open it. With 0, it starts without them."""
    private_start_ms: int | None = None
    """The same for a private match, if that differs."""
    turn_ms: int | None = None
    """What a clock is set back to when its turn ends. With None, it lasts for the whole match."""
    warning_ms: int | None = None
    """A player who is away is warned when this much of their turn is left."""
    first_action_ms: int | None = None
    """How long each player has to begin their first turn. With None, only the clock counts."""
    claim_after_ms: int | None = None
    """How long a player must be away before the other can claim the win. With None, nobody can."""
    longest_pause_ms: int | None = None
    """How long the match can stay paused while its player is away. With None, it never pauses."""
    challenge_ms: int = DAY_MS
    """How long a challenge stays open."""
    rematch_ms: int = 10 * SECOND_MS
    """How long an offer of a rematch lasts after its player leaves. It must outlast a reload."""
    most_at_once: int | None = None
    """How many such matches a player can have, and how many offers of one. None is any number."""
    may_be_untimed: bool = False
    may_be_public: bool = False
    """Whether the lobby may list it. Only a public match can be rated."""

    @property
    def is_by_days(self) -> bool:
        return self.turn_ms is not None

    @property
    def starts_at_once(self) -> bool:
        return self.start_ms == 0

    @property
    def is_exclusive(self) -> bool:
        return self.most_at_once == 1

    def choices(self, minutes: Sequence[int]) -> tuple[int, ...]:
        """The clocks that a player can choose from, given the game's live ones."""
        if self.turn_ms:
            return (self.turn_ms // MINUTE_MS,)
        return (NO_CLOCK, *minutes) if self.may_be_untimed else tuple(minutes)

    def start_due(self, paired_at: int, is_private: bool) -> int:
        if is_private and self.private_start_ms:
            return paired_at + self.private_start_ms
        return paired_at + self.start_ms

    def first_action_due(self, turn_began_at: int) -> int | None:
        return _after(turn_began_at, self.first_action_ms)

    def claimable_at(self, left_at: int | None) -> int | None:
        return _after(left_at, self.claim_after_ms)

    def return_due(self, paused_at: int) -> int | None:
        return _after(paused_at, self.longest_pause_ms)

    def rematch_lapses_at(self, left_at: int | None) -> int | None:
        return _after(left_at, self.rematch_ms)


LIVE = TimeControl(
    start_ms=45 * SECOND_MS,
    # The sender of a challenge may still be in the app that they sent its link from.
    private_start_ms=5 * MINUTE_MS,
    first_action_ms=45 * SECOND_MS,
    claim_after_ms=MINUTE_MS,
    most_at_once=1,
    may_be_public=True,
)
"""Between two people who are both at the table."""

PRACTICE = TimeControl(
    start_ms=DAY_MS,
    longest_pause_ms=14 * DAY_MS,
    may_be_untimed=True,
)
"""Against a bot, which doesn't mind waiting."""

BY_DAYS = {
    days: TimeControl(
        start_ms=0,
        turn_ms=days * DAY_MS,
        warning_ms=warning_hours * HOUR_MS,
        first_action_ms=days * DAY_MS,
        challenge_ms=14 * DAY_MS,
        rematch_ms=14 * DAY_MS,
        most_at_once=20,
    )
    for days, warning_hours in ((1, 4), (3, 12), (7, 24))
}
"""Between two people who play when they can, by the days that they have for each turn."""

CLOCKS_BY_DAYS = {days * DAY_MINUTES: days for days in BY_DAYS}
"""The days of each clock by days, by its minutes."""


def days_in(minutes: int) -> int:
    """The days for each turn, or 0 if the clock is not one by days."""
    return CLOCKS_BY_DAYS.get(minutes, 0)


def between_people(minutes: int) -> TimeControl:
    """The rules for two people who play with this clock.

    >>> between_people(10) is LIVE, between_people(3 * DAY_MINUTES) is BY_DAYS[3]
    (True, True)
    """
    return BY_DAYS.get(days_in(minutes), LIVE)


def full_clocks(minutes: int) -> Clocks:
    return UNTIMED if minutes == NO_CLOCK else PerSeat(minutes * MINUTE_MS, minutes * MINUTE_MS)


def _after(moment: int | None, delay_ms: int | None) -> int | None:
    return None if moment is None or delay_ms is None else moment + delay_ms
