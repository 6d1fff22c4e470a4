"""What becomes of a player's races when they log in as a guest, or are deleted."""

from collections.abc import Collection
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from games.races import writer
from games.races.models import Entry, Race, Racer, Series, Status
from games.realtime.process import this_process
from games.solo.models import Run
from games.solo.play import writer as run_writer
from games.solo.signals import runs_merging


@locker(Step.SERIES)
def _lock_series(player_ids: Collection[int]) -> None:
    lock_rows(_series_of(player_ids))


@receiver(runs_merging)
def _move_races(guest: Player, player: Player, **kwargs: Any) -> None:
    for series_id in _series_of([guest.pk]).order_by("pk").values_list("pk", flat=True):
        with writer.changing(series_id) as race:
            Series.objects.filter(pk=series_id, host=guest).update(host=player)
            own = race.series.racers.filter(player=player).first()
            guests = race.series.racers.filter(player=guest).first()
            if own and guests:
                _retire(guests if _goes_on(own, guests, race) == own else own, player)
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


def _retire(racer: Racer, account: Player) -> None:
    """A player is one racer. Their other one keeps its results, and races no more."""
    run_writer.call_time(Run.objects.filter(pk__in=racer.entries.values("run")), timezone.now())
    if racer.status == Status.IN:
        racer.status = Status.LEFT
    racer.player, racer.merged_into = None, account
    racer.save(update_fields=["status", "player", "merged_into"])


@receiver(pre_delete, sender=Player)
def _player_deleted(instance: Player, **kwargs: Any) -> None:
    """Their results stay without their name, for as long as one of the series' people does."""
    series_ids = list(_series_of([instance.pk]).values_list("pk", flat=True))
    own = _racers_of([instance.pk])
    Entry.objects.filter(racer__in=own).update(name="")
    own.filter(status=Status.IN).update(status=Status.LEFT)
    own.update(player=None, merged_into=None, name="")
    instance.hosted_series.update(host=None)

    # A few queries for them all, since a teacher may have been in hundreds.
    series = Series.objects.filter(pk__in=series_ids)
    people = Racer.objects.filter(series=OuterRef("pk"), player__isnull=False)
    series.filter(~Exists(people), host=None).delete()
    series.update(revision=F("revision") + 1)
    for series_id in series_ids:
        this_process().hub.publish(writer.TOPIC, str(series_id))


def _racers_of(player_ids: Collection[int]) -> QuerySet[Racer]:
    return Racer.objects.filter(Q(player__in=player_ids) | Q(merged_into__in=player_ids))


def _series_of(player_ids: Collection[int]) -> QuerySet[Series]:
    joined = _racers_of(player_ids).values("series")
    return Series.objects.filter(Q(host__in=player_ids) | Q(pk__in=joined))
