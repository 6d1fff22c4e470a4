"""A racer's opening board. No run is saved for it until their first move."""

from datetime import datetime

from games.races.models import Race
from games.rules.board import Cells
from games.rules.runs import opening
from games.rules.terms import Terms
from games.solo.models import Run
from games.solo.play import openings


def opening_cells(race: Race) -> Cells:
    return opening(Terms(race.side), race.seed).cells


def unsaved_run(race: Race, now: datetime) -> Run:
    """The opening, which is the same for every racer."""
    run = openings.unsaved_run(race.slot, Terms(race.side), race.seed, now)
    run.deadline = race.deadline
    run.kept_going = True  # Nobody stops at 2048 while the clock runs.
    return run
