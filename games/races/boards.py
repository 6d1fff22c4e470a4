"""A racer's opening board. No run is saved for it until their first move."""

from datetime import datetime

from accounts.models import Player
from games.races.models import Entry, Phase, Race, Status
from games.rules.board import Cells
from games.rules.refusals import Refused
from games.rules.runs import opening
from games.rules.terms import Terms
from games.solo.models import Run
from games.solo.modes import Slot
from games.solo.play import openings
from games.solo.play.writer import Stale


def opening_cells(race: Race) -> Cells:
    return opening(Terms(race.side), race.seed).cells


def unsaved_run(race: Race, now: datetime) -> Run:
    """The opening, which is the same for every racer."""
    run = openings.unsaved_run(race.slot, Terms(race.side), race.seed, now)
    run.deadline = race.deadline
    run.kept_going = True  # Nobody stops at 2048 while the clock runs.
    return run


def fresh_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """This player's unsaved run, if they are in the running race and haven't moved yet."""
    entries = Entry.objects.filter(race=slot.number).select_related("race", "racer")
    entry = player and entries.filter(racer__player=player).first()
    if not (player and entry):
        raise Refused("not_yours")
    if entry.race.phase != Phase.RUNNING or entry.racer.status != Status.IN:
        raise Refused("time_up")
    if entry.run_id:
        raise Stale(slot)
    run = unsaved_run(entry.race, now)
    run.player = player
    return run
