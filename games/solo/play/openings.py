"""The board that a slot's page opens with."""

from datetime import datetime

from accounts.models import Player
from games.rules.runs import opening
from games.rules.terms import Terms
from games.solo import progress
from games.solo.models import Run
from games.solo.models.runs import RunQuerySet
from games.solo.modes import Slot, SoloMode


def current_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """The run that the player goes back to in this slot, or else a fresh one."""
    runs = progress.runs_of(player).in_slot(slot)
    return (
        resumable(slot, player).first()
        or slot.solo_mode.finished_run_to_show(runs)
        or fresh_run(slot, player, now)
    )


def resumable(slot: Slot, player: Player | None) -> RunQuerySet:
    """The run in progress or, where a slot has one attempt, that attempt even if it has ended."""
    mode, runs = slot.solo_mode, progress.runs_of(player).in_slot(slot)
    if not mode.is_on_record:
        return runs.none()
    return runs if mode.has_one_attempt else runs.in_progress()


def fresh_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """An unsaved run, if the slot is open to the player. Its first move saves it."""
    mode: SoloMode[Run] = slot.solo_mode
    mode.check_open(slot, player, now)
    run = mode.deal(slot, player, now)
    if player:
        run.player = player
    return run


def unsaved_run(slot: Slot, terms: Terms, seed: str, now: datetime) -> Run:
    return Run(
        **slot._asdict(),
        stored_terms=terms.dump(),
        seed=seed,
        cells=list(opening(terms, seed).cells),
        counts=slot.solo_mode.counts,
        started_at=now,
    )
