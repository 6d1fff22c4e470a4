"""What becomes of a player's races when they log in as a guest, or are deleted."""

from collections.abc import Collection
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from games.races import writer
from games.races.models import Race, Racer, Series, Status
from games.solo import writer as run_writer
from games.solo.models import Run
from games.solo.signals import runs_merging


@locker(Step.SERIES)
def _lock_series(player_ids: Collection[int]) -> None:
    joined = Racer.objects.filter(player__in=player_ids).values("series")
    lock_rows(Series.objects.filter(Q(host__in=player_ids) | Q(pk__in=joined)))


@receiver(runs_merging)
def _move_races(guest: Player, player: Player, **kwargs: Any) -> None:
    for series_id in _series_of(guest):
        with writer.changing(series_id) as race:
            Series.objects.filter(pk=series_id, host=guest).update(host=player)
            own = race.series.racers.filter(player=player).first()
            guests = race.series.racers.filter(player=guest).first()
            if own and guests:
                _retire(guests if _goes_on(own, guests, race) == own else own)
            race.series.racers.filter(player=guest).update(player=player)


def _goes_on(own: Racer, guests: Racer, race: Race) -> Racer:
    """Which of the account's racer and the guest's stays the player's. Each keeps its removal."""
    is_host = race.series.host_id in (own.player_id, guests.player_id)
    if own.status == Status.REMOVED and not is_host:
        return own  # Joining again as a guest is no way back in.
    if own.status == Status.LEFT and guests.status == Status.REMOVED:
        return guests  # Nor is an account that could join again.
    return max(own, guests, key=lambda racer: _precedence(racer, race))


def _precedence(racer: Racer, race: Race) -> tuple[int, ...]:
    """Of two who are in, the one whose board can go on, then the higher score, then the older."""
    run = Run.objects.filter(race_entry__race=race, race_entry__racer=racer).defer("moves").first()
    is_playing, score = (not run.ending, run.score) if run else (False, 0)
    return racer.status == Status.IN, is_playing, score, -racer.pk


def _retire(racer: Racer) -> None:
    """A player is one racer. Their other one keeps its results, and races no more."""
    run_writer.call_time(Run.objects.filter(pk__in=racer.entries.values("run")), timezone.now())
    if racer.status == Status.IN:
        racer.status = Status.LEFT
    racer.player = None
    racer.save(update_fields=["status", "player"])


@receiver(pre_delete, sender=Player)
def _player_deleted(instance: Player, **kwargs: Any) -> None:
    """Their results stay without their name, for as long as one of the series' people does."""
    series_ids = _series_of(instance)
    for series_id in series_ids:
        with writer.changing(series_id) as race:
            own = race.series.racers.filter(player=instance)
            own.filter(status=Status.IN).update(status=Status.LEFT)
            own.update(player=None, name="")
            Series.objects.filter(pk=series_id, host=instance).update(host=None)
    people = Racer.objects.filter(series=OuterRef("pk"), player__isnull=False)
    if series_ids:
        Series.objects.filter(~Exists(people), pk__in=series_ids, host=None).delete()


def _series_of(player: Player) -> list[int]:
    joined = Racer.objects.filter(player=player).values("series")
    found = Series.objects.filter(Q(host=player) | Q(pk__in=joined))
    return list(found.order_by("pk").values_list("pk", flat=True))
