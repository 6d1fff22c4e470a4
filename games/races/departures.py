"""What becomes of a player's races when they log in as a guest, or are deleted."""

from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from games.races import writer
from games.races.models import Race, Racer, Series, Status


@receiver(guest_merging)
def _move_races(guest: Player, player: Player, **kwargs: Any) -> None:
    for series_id in _series_of(guest):
        with writer.changing(series_id) as race:
            Series.objects.filter(pk=series_id, host=guest).update(host=player)
            both = race.series.racers.filter(player__in=[guest, player])
            if kept := max(both, key=lambda racer: _precedence(racer, race), default=None):
                # A player is one racer. The other keeps their results, and races no more.
                both.exclude(pk=kept.pk).filter(status=Status.IN).update(status=Status.LEFT)
                both.exclude(pk=kept.pk).update(player=None)
                both.filter(pk=kept.pk).update(player=player)


def _precedence(racer: Racer, race: Race) -> tuple[int, ...]:
    """Of two runs in progress, solo play's merge too keeps the higher score, then the older."""
    entry = race.entries.filter(racer=racer).select_related("run").first()
    run = entry and entry.run
    if run and not run.ending:
        return 2, run.score, -run.pk
    return racer.status == Status.IN, bool(run), -racer.pk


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
