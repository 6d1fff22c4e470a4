"""The one writer of runs: apply the rule, then save if nobody else has changed the run."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.core.exceptions import BadRequest
from django.db import IntegrityError, transaction

from accounts.guests import hold
from games.rules import daily
from games.rules.board import Direction
from games.rules.runs import Position, Step, advance, outcome, to_letters
from games.solo import history, queries
from games.solo.models import Checkpoint, Ending, Mode, Run, Slot
from games.solo.models.runs import THROWAWAY
from games.solo.signals import run_finished


class Stale(Exception):
    """The run has changed since the page last saw it."""

    def __init__(self, slot: Slot, notice: str = "") -> None:
        self.slot = slot
        self.notice = notice or "This game moved on in another tab. Here is the latest board."


def steps_for(run: Run, directions: Iterable[Direction]) -> list[Step]:
    """The moves that these keys make. One that slides nothing, or follows the end, is none."""
    position, steps = run.position, []
    for direction in directions:
        if step := advance(position, direction, run.terms, run.seed):
            steps.append(step)
            position = step.after
            if outcome(position, run.terms):
                break
    return steps


@transaction.atomic
def move(run: Run, steps: list[Step], now: datetime) -> None:
    if run.pk is None:
        _start(run)
    position = steps[-1].after
    letters = to_letters(step.direction for step in steps)
    _save(run, len(steps), letters, **_fields(position))
    for step in steps:
        if step.after.moves_made % Checkpoint.EVERY == 0:
            Checkpoint.objects.create(run=run, **step.after._asdict())
    if ending := outcome(position, run.terms):
        finish(run, Ending(ending), now)


@transaction.atomic
def undo(run: Run, now: datetime) -> Run:
    """Take back a move. A finished run keeps its result, and play goes on in a copy of it."""
    if not run.is_endless:
        raise BadRequest("Undo is for Classic and Easy only.")
    if not run.moves_made:
        raise BadRequest("There is no move to undo.")
    position = history.position_after(run, run.moves_made - 1)
    if run.ending:
        run = _reopened_copy(run, now)
    _save(run, 1, moves=run.moves[:-1], counts=False, **_fields(position))
    run.checkpoints.filter(moves_made__gt=position.moves_made).delete()
    return run


def keep_going(run: Run) -> None:
    if run.state != "won":
        raise BadRequest("There is no win to go on from.")
    _save(run, 1, kept_going=True)


@transaction.atomic
def give_up(run: Run, now: datetime) -> None:
    if run.mode == Mode.DAILY:
        raise BadRequest("The day’s attempt can’t be started again.")
    if run.pk and not run.ending:
        _save(run, 1)
        finish(run, Ending.WON if run.is_endless and run.position.has_won else Ending.LEFT, now)


def finish(run: Run, ending: Ending, now: datetime) -> None:
    """End a run and award what it earns. The caller's transaction must hold its row."""
    run.ending, run.finished_at = ending, now
    if ending == Ending.CLEARED:
        run.stars = run.terms.stars(run.moves_made)
    if run.day and now > daily.counts_until(run.day):
        run.counts = False
    run.save(update_fields=["ending", "finished_at", "stars", "counts"])
    run_finished.send(Run, run=run)


def _start(run: Run) -> None:
    hold(run.player_id)
    if run.mode in THROWAWAY:
        run.player.runs.in_slot(run.slot).delete()
    try:
        run.save()
    except IntegrityError:
        raise Stale(run.slot) from None


def _reopened_copy(run: Run, now: datetime) -> Run:
    copy = Run.objects.get(pk=run.pk)
    copy.pk, copy._state.adding = None, True
    copy.ending, copy.started_at, copy.finished_at = "", now, None
    copy.last_post = run.last_post
    _start(copy)
    positions = (checkpoint.position for checkpoint in run.checkpoints.all())
    Checkpoint.objects.bulk_create(Checkpoint(run=copy, **p._asdict()) for p in positions)
    return copy


def _fields(position: Position) -> dict[str, Any]:
    return position._asdict() | {"cells": list(position.cells), "largest_tile": max(position.cells)}


def _save(run: Run, changes: int, letters: str = "", **fields: Any) -> None:
    fields |= {"version": run.version + changes, "last_post": run.last_post}
    if not queries.update(run, fields, letters):
        raise Stale(run.slot)
    vars(run).update(fields)
    vars(run).pop("moves", None)
