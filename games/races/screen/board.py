"""A racer's own board, as the solo partial. Only that racer may be sent it."""

from collections.abc import Collection

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from games.races import boards
from games.races.models import Race
from games.races.standings import Row
from games.solo.models import Run
from games.solo.play import screen


def partials(race: Race, rows: Collection[Row]) -> dict[int, SafeString]:
    """The boards by entry id. The runs are read again, since a row can be a second old."""
    runs = Run.objects.filter(race_entry__in=[row.entry_id for row in rows]).defer("moves")
    played = {run.race_entry.pk: _partial(run) for run in runs.select_related("race_entry")}
    if len(played) == len(rows):
        return played
    opening = _partial(boards.unsaved_run(race, timezone.now()))
    return {row.entry_id: played.get(row.entry_id, opening) for row in rows}


def _partial(run: Run) -> SafeString:
    return render_to_string(
        run.solo_mode.partial_template, screen.partial(run, None, timezone.now())
    )
