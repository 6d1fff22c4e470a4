"""Who may join a series."""

from datetime import timedelta

from django.utils import timezone

from games.races.models import MOST_RACERS, Phase, Race, Racer, Status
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
    if race.ended_at and race.ended_at + _OPEN_AFTER_LAST_RACE < timezone.now():
        raise Refused("finished")
    has_board = racer and race.phase == Phase.RUNNING and race.entries.filter(racer=racer).exists()
    if not (race.series.is_open or is_host or has_board):
        raise Refused("closed")
    if is_full(race):
        raise Refused("full")


def is_full(race: Race) -> bool:
    return race.series.racers.filter(status=Status.IN).count() >= MOST_RACERS
