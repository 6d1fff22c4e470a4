"""How long the players of a match have, and what happens when one of them is slow or away.

A `TimeControl` holds these rules for one kind of match. The lengths of clock on offer differ from
game to game, so each game lists its own in `Game.minutes`.

Some sentences spell these times out, in `games/matches/table/words.py` and in the guides.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.seats import UNTIMED, Clocks, PerSeat

SECOND_MS = 1_000
MINUTE_MS = 60 * SECOND_MS
DAY_MS = 24 * 60 * MINUTE_MS

NO_CLOCK = 0
"""The number of minutes that stands for an untimed match."""


@dataclass(frozen=True, kw_only=True)
class TimeControl:
    start_ms: int
    """How long a new match waits for its players to open it before it is called off."""
    private_start_ms: int | None = None
    """The same for a private match, if that differs."""
    first_action_ms: int | None = None
    """How long each player has to begin their first turn. With None, only the clock counts."""
    claim_after_ms: int | None = None
    """How long a player must be away before the other can claim the win. With None, nobody can."""
    longest_pause_ms: int | None = None
    """How long the match can stay paused while its player is away. With None, it never pauses."""
    may_be_untimed: bool = False

    def choices(self, minutes: Sequence[int]) -> tuple[int, ...]:
        """The clocks that a player can choose from, given those of the game."""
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


LIVE = TimeControl(
    start_ms=45 * SECOND_MS,
    # The sender of a challenge may still be in the app that they sent its link from.
    private_start_ms=5 * MINUTE_MS,
    first_action_ms=45 * SECOND_MS,
    claim_after_ms=MINUTE_MS,
)
"""Between two people."""

PRACTICE = TimeControl(
    start_ms=DAY_MS,
    longest_pause_ms=14 * DAY_MS,
    may_be_untimed=True,
)
"""Against a bot, which doesn't mind waiting."""


def full_clocks(minutes: int) -> Clocks:
    return UNTIMED if minutes == NO_CLOCK else PerSeat(minutes * MINUTE_MS, minutes * MINUTE_MS)


def _after(moment: int | None, delay_ms: int | None) -> int | None:
    return None if moment is None or delay_ms is None else moment + delay_ms
