"""What becomes of a player's races when a guest logs in to an account, or a player is deleted."""

from collections.abc import Collection
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from games.races import organiser, writer
from games.races.models import Entry, Phase, Race, Racer, Series, Start, Status
from games.races.open_races import merging
from games.realtime.process import this_process
from games.solo.models import Run
from games.solo.play import writer as run_writer
from games.solo.signals import runs_merging


@locker(Step.SERIES)
def _lock_series(player_ids: Collection[int]) -> None:
    in_clubs = Series.objects.filter(pk__in=organiser.get().series_in_clubs_of(player_ids))
    lock_rows(_series_of(player_ids) | in_clubs)


@receiver(runs_merging)
def _move_races(guest: Player, player: Player, **kwargs: Any) -> None:
    """The guest's racers and hosted series pass to the account that they log in to."""
    for series_id in _series_of([guest.pk]).order_by("pk").values_list("pk", flat=True):
        with writer.changing(series_id) as race:
            Series.objects.filter(pk=series_id, host=guest).update(host=player)
            of_account = race.series.racers.filter(player=player).first()
            of_guest = race.series.racers.filter(player=guest).first()
            if of_account and of_guest:
                kept = _racer_to_keep(of_account, of_guest, race)
                if race.start == Start.OPEN:
                    merging.make_one_racer(of_account, of_guest, kept)
                else:
                    _stop_racing(of_guest if kept == of_account else of_account, player)
            race.series.racers.filter(player=guest).update(player=player)


def _racer_to_keep(of_account: Racer, of_guest: Racer, race: Race) -> Racer:
    """A player can be only one racer in a series. Logging in must not undo a removal."""
    is_host = not race.series.host_ids.isdisjoint((of_account.player_id, of_guest.player_id))
    if of_account.status == Status.REMOVED and not is_host:
        return of_account
    if of_account.status == Status.LEFT and of_guest.status == Status.REMOVED:
        return of_guest  # A racer who has only left could join again.
    if race.start == Start.OPEN and of_account.status == Status.IN:
        return of_account
    return max(of_account, of_guest, key=lambda racer: _precedence(racer, race))


def _precedence(racer: Racer, race: Race) -> tuple[int, ...]:
    """Prefer a racer who is in, then a board still in play, a higher score and an earlier join."""
    run = Run.objects.filter(race_entry__race=race, race_entry__racer=racer).defer("moves").first()
    is_playing, score = (not run.ending, run.score) if run else (False, 0)
    return racer.status == Status.IN, is_playing, score, -racer.pk


def _stop_racing(racer: Racer, account: Player) -> None:
    """The racer keeps its results, but its run ends and it is in no later race."""
    runs = Run.objects.filter(pk__in=racer.entries.values("run"))
    run_writer.end_at_deadline(runs, timezone.now())
    if racer.status == Status.IN:
        racer.status = Status.LEFT
    racer.player, racer.merged_into = None, account
    racer.save(update_fields=["status", "player", "merged_into"])


@receiver(pre_delete, sender=Player)
def _player_deleted(instance: Player, **kwargs: Any) -> None:
    """Their results stay, without their name. A series is deleted with its last player."""
    series_ids = list(_series_of([instance.pk]).values_list("pk", flat=True))
    own = _racers_of([instance.pk])
    Entry.objects.filter(racer__in=own, race__phase=Phase.OPEN, finished_at=None).delete()
    Entry.objects.filter(racer__in=own).update(name="")
    own.filter(status=Status.IN).update(status=Status.LEFT)
    own.update(player=None, merged_into=None, name="")
    instance.hosted_series.update(host=None)

    # All the series change in bulk, since a teacher may have hosted hundreds.
    series = Series.objects.filter(pk__in=series_ids)
    people = Racer.objects.filter(series=OuterRef("pk"), player__isnull=False)
    series.filter(~Exists(people), host=None, club_url="").delete()
    series.update(revision=F("revision") + 1)
    for series_id in series_ids:
        this_process().hub.publish(writer.TOPIC, str(series_id))


def _racers_of(player_ids: Collection[int]) -> QuerySet[Racer]:
    return Racer.objects.filter(Q(player__in=player_ids) | Q(merged_into__in=player_ids))


def _series_of(player_ids: Collection[int]) -> QuerySet[Series]:
    joined = _racers_of(player_ids).values("series")
    return Series.objects.filter(Q(host__in=player_ids) | Q(pk__in=joined))
