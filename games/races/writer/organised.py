"""Changes that only a club makes to its series. It may have hundreds, so they change in bulk."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, Min, QuerySet

from accounts.locks import lock_rows
from games.races.models import Entry, Phase, Race, Racer, Series, Status
from games.races.writer import attempts
from games.races.writer.locking import changing
from games.races.writer.phases import advance


def refresh(series: QuerySet[Series]) -> None:
    """Lock these series, and have their pages drawn again."""
    Series.objects.filter(pk__in=lock_rows(series)).update(revision=F("revision") + 1)


@transaction.atomic
def set_person(racers: QuerySet[Racer], name: str, player_id: int | None) -> None:
    """Show these racers under this name in every table, and let only this player race as them.

    A racer whose player changes stops racing, at the score that they have.
    """
    racers = Racer.objects.filter(pk__in=list(racers.values_list("pk", flat=True)))
    refresh(Series.objects.filter(pk__in=racers.values("series")))
    _stop(racers.filter(player__isnull=False).exclude(player=player_id))
    if player_id:
        taken = Racer.objects.filter(player=player_id).values("series")
        firsts = racers.exclude(series__in=taken).values("series").annotate(first=Min("pk"))
        first_ids = list(firsts.values_list("first", flat=True))
        Racer.objects.filter(pk__in=first_ids).update(player=player_id)
    racers.update(name=name, merged_into=None)
    Entry.objects.filter(racer__in=racers).update(name=name)


def _stop(racers: QuerySet[Racer]) -> None:
    entries = Entry.objects.filter(racer__in=racers)
    # A past deadline refuses every move.
    attempts.runs_of(entries).filter(finished_at=None).update(deadline=0)
    entries.filter(race__phase=Phase.OPEN).not_begun().delete()
    attempts.finish(entries.filter(race__phase=Phase.OPEN))
    racers.filter(status=Status.IN).update(status=Status.LEFT)
    racers.update(player=None)


def move_closing(race: Race, closes_at: datetime) -> None:
    """For an open race that hasn't closed. A racer whose clock is running can still use it up."""
    with changing(race.series_id):
        Race.objects.filter(pk=race.pk, phase=Phase.OPEN).update(closes_at=closes_at)
        advance(race.series_id)


def delete(race: Race) -> None:
    """Its runs end, and stay in their players' histories. A series goes with its last race."""
    with changing(race.series_id):
        attempts.end_runs(race.entries.all())
        Race.objects.filter(pk=race.pk).delete()
        Series.objects.filter(pk=race.series_id, races=None).delete()
