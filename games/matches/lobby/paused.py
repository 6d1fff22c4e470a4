"""A player's unfinished matches against bots, which are paused while they are on another page."""

import math
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from accounts.models import Player
from games.matches import state
from games.matches.models import BOT_NAMES, Match, Seat
from games.matches.play import changes, writer
from games.matches.state import LONGEST_PAUSE_MS, State
from games.realtime.process import this_process
from games.rules.refusals import Refused

_DAY_MS = 24 * 60 * 60_000


class PausedMatch(NamedTuple):
    id: str
    game: str
    level: str
    turn: int
    """From 1, counting both seats' turns."""
    days_left: int
    """Until it is called off, rounded up."""


def summary(match: State) -> PausedMatch:
    # A match that the player has only just left may still be running, with no time set for this.
    now, ends_at = this_process().clock.now_for_display(), match.calls_off_at
    left_ms = LONGEST_PAUSE_MS if ends_at is None else min(ends_at - now, LONGEST_PAUSE_MS)
    turn = sum(match.turns) + 1
    return PausedMatch(match.id, match.game, match.bot, turn, max(1, math.ceil(left_ms / _DAY_MS)))


def matches_of(player: Player, most: int) -> list[PausedMatch]:
    """The newest first, in one query."""
    seats = Seat.objects.filter(player=player, ended_at=None, match__unplayed=False)
    practice = Match.objects.filter(pk__in=seats.values("match"), seats__bot__in=BOT_NAMES)
    states = practice.order_by("-created_at").values_list("state", flat=True)[:most]
    return [summary(state.load(stored)) for stored in states]


def discard(match_id: str, player: Player) -> None:
    if seat := Seat.objects.filter(match=match_id, player=player).first():
        with suppress(Refused):  # It is over already, or it is against a person.
            writer.change(match_id, partial(changes.discard, seat=seat.number))
