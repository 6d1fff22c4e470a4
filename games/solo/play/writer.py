"""The one writer of runs: apply the rule, then save if nobody else has changed the run."""

from collections.abc import Iterable
from contextlib import nullcontext
from copy import copy as shallow_copy
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext_lazy

from accounts.guests import lock_players
from accounts.security.limits import Limit
from games.realtime.process import this_process
from games.rules import daily
from games.rules.board import Direction
from games.rules.refusals import Refused
from games.rules.runs import Position, Step, advance, outcome, to_letters
from games.solo.models import Checkpoint, Ending, Run, queries
from games.solo.models.runs import RunQuerySet
from games.solo.modes import Mode, Slot
from games.solo.play import history
from games.solo.signals import run_finished, run_started

_COPY_LIMIT = Limit(
    "copies of finished runs",
    count=120,
    seconds=600,
    message=gettext_lazy("You have gone back into finished games too often."),
)


class Stale(Refused):
    """The slot's run has changed since the page last saw it."""

    def __init__(self, slot: Slot, code: str = "moved_on") -> None:
        super().__init__(code)
        self.slot = slot


def steps_for(run: Run, directions: Iterable[Direction]) -> list[Step]:
    """The moves that these keys make. A key that slides nothing is no move.

    Play stops at the end, and at the first 2048, so that the player sees the win.
    """
    position, steps = run.position, []
    can_win = run.is_endless and not (run.kept_going or position.has_won)
    for direction in directions:
        if step := advance(position, direction, run.terms, run.seed):
            steps.append(step)
            position = step.after
            if outcome(position, run.terms) or (can_win and position.has_won):
                break
    return steps


def move(run: Run, steps: list[Step], now: datetime) -> None:
    if run.deadline is not None and this_process().clock.now() > run.deadline:
        raise Refused("time_up")
    position = steps[-1].after
    fields = _fields(position) | {"moved_at": now, "played_ms": run.played_ms + run.pause_ms(now)}
    if has_scored := position.score > run.score:
        fields["scored_at"] = now
    if run.state == "won":  # A move from a board that shows the win is the choice to go on.
        fields["kept_going"] = True
    letters = to_letters(step.direction for step in steps)
    notes_points = has_scored and run.solo_mode.notes_points
    checkpoints = [step.after for step in steps if step.after.moves_made % Checkpoint.EVERY == 0]
    ending = outcome(position, run.terms)
    # Most moves are one statement. On PostgreSQL, a transaction would add two round trips.
    is_one_statement = run.pk and not (notes_points or checkpoints or ending)
    with nullcontext() if is_one_statement else transaction.atomic():
        if run.pk is None:
            _start(run)
        _save(run, changes=len(steps), letters=letters, **fields)
        if notes_points:
            run.solo_mode.note_points(run)
        for checkpoint in checkpoints:
            Checkpoint.objects.create(run=run, **checkpoint._asdict())
        if ending:
            run.is_set_aside = False
            finish(run, Ending(ending), now)


@transaction.atomic
def rewrite(
    run: Run, shared: int, checkpoints: list[Position], end: Position, **fields: Any
) -> None:
    """Give a saved run other moves after its first `shared` ones. They must have been replayed."""
    _save(run, **_fields(end), **fields)
    run.checkpoints.filter(moves_made__gt=shared).delete()
    Checkpoint.objects.bulk_create(Checkpoint(run=run, **each._asdict()) for each in checkpoints)


def undo(run: Run, now: datetime) -> Run:
    """Take back a move, if any. A finished run keeps its result, and play goes on in a copy."""
    if not run.solo_mode.allows_undo:
        raise Refused("no_undo")
    if not run.moves_made:
        return run
    if run.moves_made == run.inherited:
        raise Refused("at_origin")
    return go_back(run, run.moves_made - 1, now)


def go_back(run: Run, moves_made: int, now: datetime) -> Run:
    """Return to an earlier move. A finished run stays as it is, and a copy is returned."""
    # Replay before the transaction, so that no other writer has to wait for it.
    moves, position = run.moves[:moves_made], history.position_after(run, moves_made)
    if run.ending:
        _COPY_LIMIT.spend(run.player_id)
        copy = _reopened_copy(run, moves, now)
        start_at(copy, position, run)
        return copy
    with transaction.atomic():
        _save(run, moves=moves, counts=False, **_fields(position))
        run.checkpoints.filter(moves_made__gt=moves_made).delete()
    return run


@transaction.atomic
def start_at(run: Run, position: Position, source: Run) -> None:
    """Save a new run that has copied the source's moves up to this position."""
    vars(run).update(_fields(position))
    _start(run)
    if source.pk:
        queries.copy_checkpoints(source.pk, run)


def check_may_be_coached(run: Run) -> None:
    if not run.may_be_coached:
        raise Refused("run_over" if run.ending else "no_coach")


@transaction.atomic
def mark_coached(run: Run) -> None:
    """Call it before giving advice on the run's board. A new run must have its player.

    An endless run stops counting, as after an undo, and one with a goal can earn one star at most.
    The version stays as it is, so that moves which are on their way from a page still fit.
    """
    check_may_be_coached(run)
    if run.is_coached:
        return
    fields = {"is_coached": True} | ({"counts": False} if run.is_endless else {})
    if run.pk is None:
        vars(run).update(fields)
        _start(run)
        return
    lock_players(run.player_id)
    if not Run.objects.filter(pk=run.pk, player=run.player_id, finished_at=None).update(**fields):
        raise Stale(run.slot)
    vars(run).update(fields)


def reload_coaching(run: Run) -> None:
    """Read what `mark_coached` may have changed since a run was loaded, as no version shows it."""
    run.refresh_from_db(fields=["is_coached", "counts"])


def keep_going(run: Run) -> None:
    if run.kept_going:
        return
    if run.state != "won":
        raise Refused("no_win")
    _save(run, kept_going=True)


@transaction.atomic
def give_up(run: Run, now: datetime) -> None:
    if not run.solo_mode.allows_restart:
        raise Refused("no_restart")
    if run.pk and not run.ending:
        _save(run)
        finish(run, ending_when_given_up(run), now)


def ending_when_given_up(run: Run) -> Ending:
    return Ending.WON if run.is_endless and run.position.has_won else Ending.LEFT


def end_at_deadline(runs: RunQuerySet, now: datetime) -> None:
    """End the unfinished runs among these. They earn nothing, so no `run_finished` is sent."""
    runs.filter(finished_at=None).update(
        ending=Ending.TIME_UP, finished_at=now, version=F("version") + 1, last_post=""
    )


def set_aside(run: Run) -> None:
    """Free the run's slot for another, and keep the run to be resumed if it has been played."""
    run.last_post = ""
    _save(run, is_set_aside=True)
    if run.is_unplayed:
        run.delete()


def make_second_attempt(run: Run) -> None:
    """Turn an attempt at a Daily Board into practice. An unfinished one is set aside."""
    run.last_post = ""
    _save(
        run,
        mode=Mode.PRACTICE,
        counts=False,
        is_second_attempt=run.counts,
        is_set_aside=not run.ending,
    )


@transaction.atomic
def resume(run: Run) -> None:
    """Resume a run that was set aside, and set aside the one in progress in its slot."""
    lock_players(run.player_id)
    for other in run.player.runs.in_slot(run.slot).in_progress().defer("moves"):
        set_aside(other)
    _save(run, is_set_aside=False, is_second_attempt=False)


def finish(run: Run, ending: Ending, now: datetime) -> None:
    """End a run and award what it earns. The caller's transaction must have locked its row."""
    if run.may_be_coached:
        reload_coaching(run)
    run.ending, run.finished_at = ending, now
    if ending == Ending.CLEARED:
        run.stars = run.star_terms.stars(run.moves_made)
    if run.day:
        last_moment = daily.keeps_streak_until if run.is_unranked else daily.counts_until
        run.counts &= now <= last_moment(run.day)
    run.save(update_fields=["ending", "finished_at", "stars", "counts", "is_set_aside"])
    run_finished.send(Run, run=run)


def _start(run: Run) -> None:
    lock_players(run.player_id)
    if not run.solo_mode.is_on_record:
        run.player.runs.in_slot(run.slot).in_progress().delete()
    try:
        run.save()
    except IntegrityError:
        raise Stale(run.slot) from None
    run_started.send(Run, run=run)


def _reopened_copy(run: Run, moves: str, now: datetime) -> Run:
    """An unsaved run that goes on from these first moves of a finished one."""
    copy = shallow_copy(run)
    copy.pk, copy._state.adding = None, True
    copy.ending, copy.stars, copy.started_at, copy.finished_at = "", 0, now, None
    copy.moves, copy.version, copy.counts = moves, run.version + 1, False
    copy.is_set_aside, copy.copied_from = False, run.copied_from or run.pk
    return copy


def _fields(position: Position) -> dict[str, Any]:
    return position._asdict() | {"cells": list(position.cells), "largest_tile": max(position.cells)}


def _save(run: Run, *, changes: int = 1, letters: str = "", **fields: Any) -> None:
    fields |= {"version": run.version + changes, "last_post": run.last_post}
    if not queries.update(run, fields, letters):
        raise Stale(run.slot)
    vars(run).update(fields)
    vars(run).pop("moves", None)  # It is out of date, and Django reads it again if it is needed.
