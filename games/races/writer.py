"""The one writer of races. Each change locks the series, and so does a racer's first move.

A racer plays an ordinary solo run. Its later moves lock only that run, so no racer waits for
another. Each run has its own copy of the race's deadline, so that a move needn't lock the race.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts.guests import lock_players
from accounts.models import Player
from games.races import boards, names
from games.races.joining import door
from games.races.models import RACE_MODE, Entry, Phase, Race, Racer, Series, Status
from games.realtime.process import this_process
from games.rules.refusals import Refused
from games.solo.models import Run
from games.solo.models.runs import RunQuerySet
from games.solo.play import writer as run_writer
from games.solo.signals import run_started

COUNTDOWN_MS = 3_000
GRACE_MS = 2_000
"""A move still counts if it arrives this long after the clock shows zero."""
LAPSE_MS = 24 * 60 * 60 * 1000
"""A race that nobody starts lapses after this long."""
TIME_TO_UNDO = timedelta(seconds=10)
"""Removing the last racer who can still move doesn't end the race until this has passed."""

TOPIC = "races"
"""Its news is the id of a series whose pages should be updated at once."""


@transaction.atomic
def host(player: Player, side: int, minutes: int) -> Series:
    lock_players(player.pk)
    while True:
        with suppress(IntegrityError), transaction.atomic():  # The code may be taken.
            series = Series.objects.create(host=player)
            break
    series.races.create(side=side, minutes=minutes, deadline=_now() + LAPSE_MS)
    return series


@contextmanager
def changing(series_id: int) -> Iterator[Race]:
    """Lock a series by raising its revision, and yield its latest race."""
    with transaction.atomic():
        Series.objects.filter(pk=series_id).update(revision=F("revision") + 1)
        race = Race.objects.select_related("series").filter(series=series_id).latest("number")
        was_running = race.phase == Phase.RUNNING
        yield race
        # While a race runs, its pages are sent one update a second and no more.
        if not (was_running and race.phase == Phase.RUNNING):
            this_process().hub.publish(TOPIC, str(series_id))


# Racers


@transaction.atomic
def join(series_id: int, player: Player, name: str) -> Racer:
    """Let a player in, or rename one who is in already. A race that has begun keeps its names."""
    lock_players(player.pk)
    with changing(series_id) as race:
        series = race.series
        racer = series.racers.filter(player=player).first()
        door.check(race, racer, series.host_id == player.pk)
        racer = racer or Racer(series=series, player=player)
        racer.name, racer.status = names.told_apart(name, _other_names(racer)), Status.IN
        racer.save()
        _let_play(race, racer)
        return racer


def leave(series_id: int, player: Player) -> None:
    """The racer's results stay, and so does their score in a running race."""
    own = Racer.objects.filter(series=series_id, player=player, status=Status.IN)
    if not own.exists():  # Leaving has no rate limit, so a repeat must not update every page.
        return
    with changing(series_id) as race:
        if racer := own.first():
            own.update(status=Status.LEFT)
            _stop_play(race, racer)


@receiver(run_started)
def _note_first_move(run: Run, **kwargs: Any) -> None:
    """Give a new run to its entry, unless the race has ended or the racer is out by now."""
    if run.mode != RACE_MODE:
        return
    series = Series.objects.filter(pk__in=Race.objects.filter(pk=run.number).values("series"))
    series.select_for_update(no_key=True).first()
    unplayed = Entry.objects.filter(race=run.number, race__phase=Phase.RUNNING, run=None)
    if not unplayed.filter(racer__player=run.player_id, racer__status=Status.IN).update(run=run):
        raise Refused("time_up")


def _other_names(racer: Racer) -> set[str]:
    """The names that could appear beside this racer's, in the next race or in past results."""
    others = Racer.objects.filter(series=racer.series_id).exclude(pk=racer.pk)
    present = others.filter(status=Status.IN).values_list("name", flat=True)
    raced = Entry.objects.filter(racer__in=others).values_list("name", flat=True)
    return set(present.union(raced))


# The host's commands. Each is harmless when it is sent twice.


def set_terms(series_id: int, **terms: int) -> None:
    with changing(series_id) as race:
        if not Race.objects.filter(pk=race.pk, phase=Phase.WAITING).update(**terms):
            raise Refused("under_way")


def set_door(series_id: int, is_open: bool) -> None:
    with changing(series_id):
        Series.objects.filter(pk=series_id).update(is_open=is_open)


def remove(series_id: int, racer_id: int) -> None:
    """Take a racer out of every race of the series, past ones too. Nothing is deleted."""
    with changing(series_id) as race:
        racers = race.series.racers.exclude(status=Status.REMOVED).exclude(player=race.series.host)
        if racer := racers.filter(pk=racer_id).first():
            racer.had_left = racer.status == Status.LEFT
            racer.status, racer.removed_at = Status.REMOVED, timezone.now()
            racer.save(update_fields=["status", "removed_at", "had_left"])
            _stop_play(race, racer)


def let_back_in(series_id: int, racer_id: int) -> None:
    """Restore their results. They also race again, unless they had left or the race is full."""
    with changing(series_id) as race:
        racer = race.series.racers.filter(pk=racer_id, status=Status.REMOVED).first()
        if racer is None:
            return
        if racer.player_id and not (racer.had_left or door.is_full(race)):
            racer.name, racer.status = names.told_apart(racer.name, _other_names(racer)), Status.IN
            _let_play(race, racer)
        else:
            racer.status = Status.LEFT
        racer.removed_at, racer.had_left = None, False
        racer.save(update_fields=["name", "status", "removed_at", "had_left"])


def start(series_id: int) -> None:
    with changing(series_id) as race:
        if race.phase == Phase.LAPSED:
            raise Refused("lapsed")
        if race.phase == Phase.WAITING:
            if not race.series.racers.filter(status=Status.IN).exists():
                raise Refused("nobody_in")
            _enter(race, Phase.COUNTDOWN, _now() + COUNTDOWN_MS)


def race_again(series_id: int) -> None:
    with changing(series_id) as race:
        if race.phase == Phase.OVER:
            race.series.races.create(
                number=race.number + 1,
                side=race.side,
                minutes=race.minutes,
                deadline=_now() + LAPSE_MS,
            )


# What happens by itself


def due() -> QuerySet[Race]:
    """The races whose phase has run out, and those in which every board has locked."""
    entries = Entry.objects.filter(race=OuterRef("pk"))
    is_awaited = Q(racer__status=Status.IN) | Q(racer__removed_at__gt=timezone.now() - TIME_TO_UNDO)
    all_locked = Exists(entries.shown()) & ~Exists(
        entries.filter(is_awaited, run__finished_at=None)
    )
    return Race.objects.filter(Q(deadline__lt=_now()) | Q(all_locked, phase=Phase.RUNNING))


def advance(series_id: int) -> None:
    """Take the latest race to its next phase, unless another server has already done so."""
    with changing(series_id) as race:
        if not due().filter(pk=race.pk).exists():
            return
        match race.phase:
            case Phase.WAITING:
                _enter(race, Phase.LAPSED, None)
            case Phase.COUNTDOWN:
                _enter(race, Phase.RUNNING, _now() + race.minutes * 60_000 + GRACE_MS)
                _add_entries(race, list(race.series.racers.filter(status=Status.IN).order_by("pk")))
            case Phase.RUNNING:
                _end(race)


def _let_play(race: Race, racer: Racer) -> None:
    """A latecomer gets an entry. The run of a racer who comes back takes moves again."""
    if race.phase != Phase.RUNNING:
        return
    if race.entries.filter(racer=racer).exists():
        _runs_in(race, racer=racer.pk).update(deadline=race.deadline)
    else:
        _add_entries(race, [racer])


def _stop_play(race: Race, racer: Racer) -> None:
    if race.phase == Phase.RUNNING:
        _runs_in(race, racer=racer.pk).update(deadline=0)  # A past deadline refuses every move.


def _add_entries(race: Race, racers: Sequence[Racer]) -> None:
    """Only a racer with an entry gets a board, so nobody can see the tiles before this."""
    tile = max(boards.opening_cells(race))
    Entry.objects.bulk_create(
        Entry(race=race, racer=racer, name=racer.name, largest_tile=tile) for racer in racers
    )


def _end(race: Race) -> None:
    race.ended_at = timezone.now()
    # The runs end first, so that no move can change a score after it has been copied.
    run_writer.end_at_deadline(_runs_in(race), race.ended_at)
    _runs_in(race).update(deadline=None)
    race.entries.filter(run=None, racer__player=None).delete()  # Their players were deleted.
    run = Run.objects.filter(pk=OuterRef("run"))
    race.entries.exclude(run=None).update(
        score=run.values("score"), largest_tile=run.values("largest_tile")
    )
    _enter(race, Phase.OVER, None)


def _runs_in(race: Race, **entry: int) -> RunQuerySet:
    # With a join, Django would move all of an update's conditions into a subquery. PostgreSQL
    # wouldn't test those again after waiting for a move's lock on the run.
    return Run.objects.filter(pk__in=race.entries.filter(**entry).values("run"))


def _enter(race: Race, phase: Phase, deadline: int | None) -> None:
    race.phase, race.deadline = phase, deadline
    race.save(update_fields=["phase", "deadline", "ended_at"])


def _now() -> int:
    return this_process().clock.now()
