"""What happens to a race by itself, as time passes and boards lock."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.races.models import Entry, Phase, Race, Split, Status
from games.races.signals import race_ended
from games.races.writer import attempts
from games.races.writer.locking import changing
from games.realtime.process import this_process
from games.rules.refusals import Refused

TIME_TO_UNDO = timedelta(seconds=10)
"""Removing the last racer who can still move doesn't end the race until this has passed."""


def due() -> QuerySet[Race]:
    """The races that `advance` has something to do for."""
    now = this_process().clock.now()
    entries = Entry.objects.filter(race=OuterRef("pk"))
    is_awaited = Q(racer__status=Status.IN) | Q(racer__removed_at__gt=timezone.now() - TIME_TO_UNDO)
    all_locked = Exists(entries.shown()) & ~Exists(
        entries.filter(is_awaited, run__finished_at=None)
    )
    no_clock_runs = ~Exists(entries.filter(deadline__isnull=False))
    # A union lets each part use its own index, however many races are open.
    races = Race.objects.values("pk")
    ids = races.filter(deadline__lt=now).union(
        races.filter(all_locked, phase=Phase.RUNNING),
        races.filter(no_clock_runs, phase=Phase.OPEN, closes_at__lte=timezone.now()),
        Entry.objects.filter(deadline__lt=now).values("race"),
        all=True,
    )
    return Race.objects.filter(pk__in=ids)


def advance(series_id: int) -> None:
    """Do what is due in a series, unless another server has done so or it has been deleted."""
    with suppress(Refused), changing(series_id):
        for race in due().filter(series=series_id).order_by("number"):
            match race.phase:
                case Phase.WAITING:
                    enter(race, Phase.LAPSED, None)
                case Phase.COUNTDOWN:
                    assert race.minutes
                    enter(race, Phase.RUNNING, attempts.deadline_from_now(race.minutes))
                    racers = race.series.racers.filter(status=Status.IN)
                    attempts.add_entries(race, racers.order_by("pk"))
                case Phase.RUNNING:
                    attempts.end_runs(race.entries.all())
                    race.entries.filter(run=None, racer__player=None).delete()  # Deleted players.
                    _end(race)
                case Phase.OPEN:
                    _advance_open_race(race)


def close(race: Race) -> None:
    """Close an open race before its date. A racer whose clock is running can still use it up."""
    with changing(race.series_id):
        still_open = Race.objects.filter(pk=race.pk, phase=Phase.OPEN, closes_at__gt=timezone.now())
        still_open.update(closes_at=timezone.now())
        advance(race.series_id)


def _advance_open_race(race: Race) -> None:
    attempts.finish(race.entries.filter(deadline__lt=this_process().clock.now()))
    if race.is_closing and not race.entries.exclude(deadline=None).exists():
        race.entries.not_begun().delete()
        attempts.finish(race.entries.all())
        Split.objects.filter(run__race_entry__race=race).delete()
        _end(race)


def _end(race: Race) -> None:
    race.ended_at = timezone.now()
    enter(race, Phase.OVER, None)
    race_ended.send(Race, race=race)


def enter(race: Race, phase: Phase, deadline: int | None) -> None:
    race.phase, race.deadline = phase, deadline
    race.save(update_fields=["phase", "deadline", "ended_at"])
