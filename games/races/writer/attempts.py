"""A racer's one attempt at a race: their entry, and the run that it gets at their first move."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import OuterRef
from django.dispatch import receiver
from django.utils import timezone

from accounts.locks import lock_rows
from accounts.models import Player
from games.inbox import waiting
from games.races import boards, queries
from games.races.models import (
    OPEN_RACE_MODE,
    RACE_MODES,
    Entry,
    EntryQuerySet,
    Phase,
    Race,
    Racer,
    Series,
    Split,
    Status,
)
from games.races.signals import attempt_finished
from games.races.writer.locking import announce, changing
from games.realtime.process import this_process
from games.rules.refusals import Refused
from games.solo.models import Run
from games.solo.models.runs import RunQuerySet
from games.solo.play import writer as run_writer
from games.solo.signals import run_finished, run_started

GRACE_MS = 2_000
"""A move still counts if it arrives this long after the clock shows zero."""


def deadline_from_now(minutes: int) -> int:
    return this_process().clock.now() + minutes * 60_000 + GRACE_MS


def add_entries(race: Race, racers: Iterable[Racer]) -> None:
    """Only a racer with an entry gets a board, so nobody can see the tiles before this."""
    tile = max(boards.opening_cells(race))
    Entry.objects.bulk_create(
        Entry(race=race, racer=racer, name=racer.name, largest_tile=tile) for racer in racers
    )


def let_play(racer: Racer) -> None:
    """A latecomer gets an entry. The run of a racer who comes back takes moves again."""
    for race in Race.objects.filter(series=racer.series_id).in_play():
        own = race.entries.filter(racer=racer)
        if entry := own.first():
            runs_of(own).filter(finished_at=None).update(deadline=_last_moment(race, entry))
        elif not race.is_closing:
            add_entries(race, [racer])
    _tell_inbox(racer)


def stop_play(racer: Racer) -> None:
    # A past deadline refuses every move.
    runs_of(racer.entries.all()).filter(finished_at=None).update(deadline=0)
    racer.entries.filter(race__phase=Phase.OPEN).not_begun().delete()
    _tell_inbox(racer)


def _tell_inbox(racer: Racer) -> None:
    if racer.player_id:
        waiting.changed(racer.player_id)


def _last_moment(race: Race, entry: Entry) -> int | None:
    """When the entry's run stops taking moves, by the site's clock."""
    if race.closes_at and not race.minutes:
        time_left = race.closes_at - timezone.now()
        return this_process().clock.now() + time_left // timedelta(milliseconds=1)
    return entry.deadline or race.deadline


@receiver(run_started)
def _note_first_move(run: Run, **kwargs: Any) -> None:
    """Give a new run to its entry, unless the race has ended or the racer is out by now."""
    if run.mode not in RACE_MODES:
        return
    if connection.features.has_select_for_update:
        lock_rows(Series.objects.filter(pk__in=Race.objects.filter(pk=run.number).values("series")))
    if not queries.give_to_entry(run):
        raise Refused("time_up")
    if run.mode == OPEN_RACE_MODE:
        _start_own_clock(run)


def _start_own_clock(run: Run) -> None:
    entry = Entry.objects.select_related("race").get(run=run)
    if entry.race.minutes:
        entry.deadline = deadline_from_now(entry.race.minutes)
        entry.save(update_fields=["deadline"])
    run.deadline = _last_moment(entry.race, entry)
    run.save(update_fields=["deadline"])
    announce(entry.race.series_id)


def note_split(run: Run) -> None:
    """Record a run's score at this second of its own clock, if it has one."""
    minutes = Entry.objects.filter(run=run).values_list("race__minutes", flat=True).first()
    if minutes:
        split = Split(run=run, second=seconds_used(run, minutes), score=run.score)
        Split.objects.bulk_create(
            [split], update_conflicts=True, unique_fields=["run", "second"], update_fields=["score"]
        )


def seconds_used(run: Run, minutes: int) -> int:
    """How long a run's own clock has been going."""
    if run.deadline is None:
        return 0
    return max(0, min(minutes * 60, (deadline_from_now(minutes) - run.deadline) // 1000))


@receiver(run_finished)
def _note_locked_board(run: Run, **kwargs: Any) -> None:
    """This doesn't lock the series, since the run is locked already and a series comes first."""
    if run.mode == OPEN_RACE_MODE:
        finish(Entry.objects.filter(run=run))
        run.deadline = None


def finish_early(race: Race, player: Player) -> None:
    """End a racer's attempt at an open race with the score that it has."""
    own = race.entries.filter(race__phase=Phase.OPEN, racer__player=player, racer__status=Status.IN)
    if own.filter(finished_at=None).exists():  # A repeat must not update every page.
        with changing(race.series_id):
            finish(own)


def finish(entries: EntryQuerySet) -> None:
    """End those of these attempts at open races that aren't over, and announce each result."""
    unfinished = entries.filter(finished_at=None).values_list("pk", flat=True)
    chosen = Entry.objects.filter(pk__in=list(unfinished))
    end_runs(chosen)
    # Look again, since a last move may have finished one while this waited for its run.
    for entry in chosen.filter(finished_at=None).select_related("race__series", "racer"):
        entry.finished_at, entry.deadline = timezone.now(), None
        entry.had_rehearsed = _has_rehearsed(entry)
        entry.save(update_fields=["finished_at", "deadline", "had_rehearsed"])
        attempt_finished.send(Entry, entry=entry)
        announce(entry.race.series_id)


def _has_rehearsed(entry: Entry) -> bool:
    """A challenge's first entry doesn't count, since its own mark tells of an undo."""
    if entry.run_id is None:
        return False
    on_same_tiles = Run.objects.filter(player=entry.racer.player_id, seed=entry.race.seed)
    modes = dict(on_same_tiles.values_list("pk", "mode"))
    return modes.get(entry.run_id) == OPEN_RACE_MODE and len(modes) > 1


def end_runs(entries: EntryQuerySet) -> None:
    """End the entries' runs, and copy their results."""
    # The runs end first, so that no move can change a score after it has been copied.
    run_writer.end_at_deadline(runs_of(entries), timezone.now())
    runs_of(entries).update(deadline=None)
    run = Run.objects.filter(pk=OuterRef("run"))
    entries.exclude(run=None).update(
        score=run.values("score"), largest_tile=run.values("largest_tile")
    )


def runs_of(entries: EntryQuerySet) -> RunQuerySet:
    # With a join, Django would move all of an update's conditions into a subquery. PostgreSQL
    # wouldn't test those again after waiting for a move's lock on the run.
    return Run.objects.filter(pk__in=entries.values("run"))


def set_too_lucky(run_id: int, is_too_lucky: bool) -> None:
    """Mark a run for the host of its race, if it is in one, or take the mark away."""
    entries = Entry.objects.filter(run=run_id).exclude(is_too_lucky=is_too_lucky)
    if series_id := entries.values_list("race__series", flat=True).first():
        with changing(series_id):
            entries.update(is_too_lucky=is_too_lucky)


def mark_seen(race: Race, player: Player) -> None:
    """Note that a racer has looked at an open race's results, if there are any new ones."""
    own = race.entries.filter(racer__player=player, finished_at__isnull=False)
    if entry := own.first():
        new = race.entries.filter(finished_at__gt=entry.seen_at or entry.finished_at)
        if new.exists():
            own.update(seen_at=timezone.now())
            waiting.changed(player.pk)
