"""A racer's board. No run is saved for it until their first move."""

from collections.abc import Set
from datetime import datetime

from django.utils import timezone
from django.utils.safestring import SafeString

from games.races.models import Race
from games.rules.board import Cells
from games.rules.runs import opening
from games.solo.models import Run
from games.solo.play import openings, screen


def opening_cells(race: Race) -> Cells:
    return opening(race.run_terms, race.seed).cells


def unsaved_run(race: Race, now: datetime) -> Run:
    """A run on the opening board, which is the same for every racer."""
    run = openings.unsaved_run(race.slot, race.run_terms, race.seed, now)
    run.deadline = race.deadline
    run.kept_going = True  # Nobody stops at 2048 while the clock runs.
    return run


def partials(race: Race, entry_ids: Set[int]) -> dict[int, SafeString]:
    """Each entry's board as HTML. It names the coming tiles, so only its racer may be sent it."""
    runs = Run.objects.filter(race_entry__in=entry_ids).defer("moves")
    played = {run.race_entry.pk: _partial(run) for run in runs.select_related("race_entry")}
    if len(played) == len(entry_ids):
        return played
    return dict.fromkeys(entry_ids, _partial(unsaved_run(race, timezone.now()))) | played


def _partial(run: Run) -> SafeString:
    return screen.draw(run, None, timezone.now())
