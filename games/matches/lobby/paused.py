"""A player's unfinished matches against bots, which are paused while they are on another page."""

import math
from typing import NamedTuple

from accounts.models import Player
from games.matches import state
from games.matches.models import BOT_NAMES, Match, Seat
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
    """Until it is called off, rounded up."""


def summary(match: State) -> PausedMatch:
    now = this_process().clock.now_for_display()
    latest = match.time_control.return_due(now)
    assert latest
    # A match that the player has only just left may not be paused yet, so it has no end set.
    ends_at = min(match.calls_off_at or latest, latest)
    days_left = max(1, math.ceil((ends_at - now) / DAY_MS))
    return PausedMatch(match.id, match.game, match.bot, sum(match.turns) + 1, days_left)


def matches_of(player: Player, most: int) -> list[PausedMatch]:
    """The newest first, in one query."""
    seats = Seat.objects.filter(player=player, ended_at=None, match__unplayed=False)
    practice = Match.objects.filter(pk__in=seats.values("match"), seats__bot__in=BOT_NAMES)
    states = practice.order_by("-created_at").values_list("state", flat=True)[:most]
    return [summary(state.load(stored)) for stored in states]
