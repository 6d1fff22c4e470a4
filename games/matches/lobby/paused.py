"""A player's unfinished matches against bots, which are paused while they are on another page."""

import math
from typing import NamedTuple

from games.matches.state import State
from games.realtime.process import this_process
from games.rules.time_controls import DAY_MS


class PausedMatch(NamedTuple):
    id: str
    game: str
    level: str
    turn: int
    """From 1, counting both seats' turns."""
    days_left: int
    """The days until it is called off, rounded up."""


def summary(match: State) -> PausedMatch:
    now = this_process().clock.now_for_display()
    latest = match.time_control.return_due(now)
    assert latest
    # A match that the player has only just left may not be paused yet, so it has no end set.
    ends_at = min(match.calls_off_at or latest, latest)
    days_left = max(1, math.ceil((ends_at - now) / DAY_MS))
    return PausedMatch(match.id, match.game, match.bot, sum(match.turns) + 1, days_left)
