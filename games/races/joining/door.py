"""Who may join a series."""

from datetime import timedelta

from django.utils import timezone

from games.races.models import MOST_RACERS, Phase, Race, Racer, Start, Status
from games.rules.refusals import Refused

_OPEN_AFTER_LAST_RACE = timedelta(days=1)


def check(race: Race, racer: Racer | None, is_host: bool) -> None:
    """Raise Refused unless a person may join. `racer` is their row, if they have joined before."""
    if racer and racer.status == Status.REMOVED:
        raise Refused("removed")
    if race.phase == Phase.LAPSED:
        raise Refused("lapsed")
    if racer and racer.status == Status.IN:
        return
    if race.start == Start.OPEN:
        if not race.series.races.filter(closes_at__gt=timezone.now()).exists():
            raise Refused("past_closing")
    elif race.ended_at and race.ended_at + _OPEN_AFTER_LAST_RACE < timezone.now():
        raise Refused("finished")
    has_board = racer and racer.entries.filter(race__in=race.series.races.in_play()).exists()
    if not (race.series.is_open or is_host or has_board):
        raise Refused("closed")
    if is_full(race):
        raise Refused("full")


def is_full(race: Race) -> bool:
    if race.start == Start.OPEN and race.series.club_url:
        return False  # The club has a limit of its own, and its members don't all play at once.
    return race.series.racers.filter(status=Status.IN).count() >= MOST_RACERS
