"""The one writer of races. Each change locks the series, and a move takes no such lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.guests import lock_players
from accounts.models import Player
from games.races import names, standings
from games.races.models import MOST_RACERS, Entry, Phase, Race, Racer, Series, Status
from games.races.refusals import Refusal, Refused
from games.realtime.process import this_process
from games.rules.terms import Terms
from games.solo import openings
from games.solo import writer as run_writer
from games.solo.models import Run
from games.solo.models.runs import RunQuerySet

COUNTDOWN_MS = 3_000
GRACE_MS = 2_000
"""A move still counts if it arrives this long after the clock shows zero."""
LAPSE = timedelta(days=1)

TOPIC = "races"
"""Its news is the id of a series whose pages shouldn't wait for their next update."""


@transaction.atomic
def host(player: Player, side: int, minutes: int) -> Series:
    lock_players(player.pk)
    while True:
        with suppress(IntegrityError), transaction.atomic():  # The code may be taken.
            series = Series.objects.create(host=player)
            break
    series.races.create(side=side, minutes=minutes, deadline=_lapses_at())
    return series


@contextmanager
def changing(series_id: int) -> Iterator[Race]:
    """Lock a series for a change, and give its latest race."""
    with transaction.atomic():
        Series.objects.filter(pk=series_id).update(revision=F("revision") + 1)
        race = Race.objects.select_related("series").filter(series=series_id).latest("number")
        phase = race.phase
        yield race
        # While a race runs, its pages are sent one update a second and no more.
        if not phase == race.phase == Phase.RUNNING:
            this_process().hub.publish(TOPIC, str(series_id))


# Racers


def check_door(race: Race, racer: Racer | None, is_host: bool) -> None:
    """Raise Refused unless this person, who may have been in before, can be a racer."""
    if racer and racer.status == Status.REMOVED:
        raise Refused(Refusal.REMOVED)
    if race.phase == Phase.LAPSED:
        raise Refused(Refusal.LAPSED)
    if racer and racer.status == Status.IN:
        return
    if race.ended_at and race.ended_at + LAPSE < timezone.now():
        raise Refused(Refusal.FINISHED)
    if not (race.series.is_open or is_host):
        raise Refused(Refusal.CLOSED)
    _check_room(race)


@transaction.atomic
def join(series_id: int, player: Player, name: str) -> Racer:
    """Let a player in, or rename one who is in already."""
    lock_players(player.pk)
    with changing(series_id) as race:
        series = race.series
        racer = series.racers.filter(player=player).first()
        check_door(race, racer, series.host_id == player.pk)
        racer = racer or Racer(series=series, player=player)
        others = series.racers.exclude(pk=racer.pk).values_list("name", flat=True)
        racer.name, racer.status = names.told_apart(name, others), Status.IN
        racer.save()
        _deal_if_running(race, racer)
        return racer


def leave(series_id: int, player: Player) -> None:
    with changing(series_id) as race:
        if race.phase in (Phase.COUNTDOWN, Phase.RUNNING):
            raise Refused(Refusal.UNDER_WAY)
        race.series.racers.filter(player=player, status=Status.IN).update(status=Status.LEFT)


def _check_room(race: Race) -> None:
    if race.series.racers.filter(status=Status.IN).count() >= MOST_RACERS:
        raise Refused(Refusal.FULL)


# The host's commands. Each is harmless when it is sent twice.


def set_terms(series_id: int, **terms: int) -> None:
    with changing(series_id) as race:
        if not Race.objects.filter(pk=race.pk, phase=Phase.WAITING).update(**terms):
            raise Refused(Refusal.UNDER_WAY)


def set_door(series_id: int, is_open: bool) -> None:
    with changing(series_id):
        Series.objects.filter(pk=series_id).update(is_open=is_open)


def remove(series_id: int, racer_id: int) -> None:
    with changing(series_id) as race:
        racers = race.series.racers.filter(pk=racer_id, status=Status.IN)
        if racers.exclude(player=race.series.host).update(status=Status.REMOVED):
            under_way = _runs_in(race, racer=racer_id).exclude(deadline=None)
            under_way.update(deadline=0)  # No move is early enough for that.


def let_back_in(series_id: int, racer_id: int) -> None:
    with changing(series_id) as race:
        removed = race.series.racers.filter(status=Status.REMOVED).exclude(player=None)
        if racer := removed.filter(pk=racer_id).first():
            _check_room(race)
            racer.status = Status.IN
            racer.save(update_fields=["status"])
            _deal_if_running(race, racer)


def start(series_id: int) -> None:
    with changing(series_id) as race:
        if race.phase == Phase.LAPSED:
            raise Refused(Refusal.LAPSED)
        if race.phase == Phase.WAITING:
            if not race.series.racers.filter(status=Status.IN).exists():
                raise Refused(Refusal.NOBODY_IN)
            _enter(race, Phase.COUNTDOWN, _now() + COUNTDOWN_MS)


def race_again(series_id: int) -> None:
    with changing(series_id) as race:
        if race.phase == Phase.OVER:
            race.series.races.create(
                number=race.number + 1, side=race.side, minutes=race.minutes, deadline=_lapses_at()
            )


# What happens by itself


def due() -> QuerySet[Race]:
    """The races whose phase has run out, and those in which every board has locked."""
    entries = Entry.objects.filter(race=OuterRef("pk"), run__isnull=False).exclude(
        racer__status=Status.REMOVED
    )
    all_locked = Exists(entries) & ~Exists(entries.filter(run__finished_at=None))
    return Race.objects.filter(Q(deadline__lt=_now()) | Q(all_locked, phase=Phase.RUNNING))


def advance(series_id: int) -> None:
    """Take a race that is due to its next phase. Of several servers, one finds it still due."""
    with changing(series_id) as race:
        if not due().filter(pk=race.pk).exists():
            return
        match race.phase:
            case Phase.WAITING:
                _enter(race, Phase.LAPSED, None)
            case Phase.COUNTDOWN:
                _enter(race, Phase.RUNNING, _now() + race.minutes * 60_000 + GRACE_MS)
                _deal(race, list(race.series.racers.filter(status=Status.IN).order_by("pk")))
            case Phase.RUNNING:
                _end(race)


def _deal_if_running(race: Race, racer: Racer) -> None:
    """A racer who is let back in has a run already, which may take moves again."""
    if race.phase != Phase.RUNNING:
        return
    if not _runs_in(race, racer=racer.pk).update(deadline=race.deadline):
        _deal(race, [racer])


def _deal(race: Race, racers: Sequence[Racer]) -> None:
    """No run exists before this, so no address can give away a board."""
    terms, now, runs = Terms(race.side), timezone.now(), []
    for racer in racers:
        assert racer.player_id
        run = openings.unsaved_run(race.slot, terms, race.seed, now)
        run.player_id, run.deadline = racer.player_id, race.deadline
        run.largest_tile = max(run.cells)
        run.kept_going = True  # Nobody stops at 2048 while the clock runs.
        runs.append(run)
    Run.objects.bulk_create(runs)
    Entry.objects.bulk_create(
        Entry(race=race, racer=racer, run=run) for racer, run in zip(racers, runs, strict=True)
    )


def _end(race: Race) -> None:
    race.ended_at = timezone.now()
    # First, so that no move can follow the scores that are read below.
    run_writer.call_time(_runs_in(race), race.ended_at)
    _runs_in(race).update(deadline=None)
    entries = {entry.racer_id: entry for entry in race.entries.all()}
    for row in standings.live(race):
        entry = entries[row.racer_id]
        entry.place, entry.score, entry.largest_tile = row.place, row.score, row.largest_tile
    Entry.objects.bulk_update(entries.values(), ["place", "score", "largest_tile"])
    _enter(race, Phase.OVER, None)


def _runs_in(race: Race, **entry: int) -> RunQuerySet:
    # With a join, an update that has waited for a move's lock wouldn't test its conditions again.
    return Run.objects.filter(pk__in=race.entries.filter(**entry).values("run"))


def _enter(race: Race, phase: Phase, deadline: int | None) -> None:
    race.phase, race.deadline = phase, deadline
    race.save(update_fields=["phase", "deadline", "ended_at"])


def _now() -> int:
    return this_process().clock.now()


def _lapses_at() -> int:
    return _now() + LAPSE // timedelta(milliseconds=1)
