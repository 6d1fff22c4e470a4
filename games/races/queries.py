"""The queries of a racer's first move, in plain SQL.

All racers make it within the same second. With the ORM, the last would run out of known tiles.
"""

from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from accounts.row_query import RowQuery
from games.races.models import Phase, Race, Status
from games.realtime.database import update
from games.solo.models import Run

_RACE = RowQuery(Race, "id = %s")
_ENTRY = (
    "SELECT entry.run_id, entry.finished_at IS NOT NULL, racer.status"
    " FROM races_entry entry JOIN races_racer racer ON racer.id = entry.racer_id"
    " WHERE entry.race_id = %s AND racer.player_id = %s"
)
_GIVE_RUN = (
    "UPDATE races_entry SET run_id = %s"
    " WHERE race_id = %s AND run_id IS NULL AND finished_at IS NULL"
    " AND racer_id IN (SELECT id FROM races_racer WHERE player_id = %s AND status = %s)"
    " AND EXISTS (SELECT 1 FROM races_race race WHERE race.id = race_id"
    " AND (phase = %s OR (phase = %s AND closes_at > %s)))"
)


class Attempt(NamedTuple):
    race: Race
    run_id: int | None
    is_finished: bool
    racer_status: str


def attempt_of(player_id: int, race_id: int) -> Attempt | None:
    """None if the player has no entry in the race."""
    with connection.cursor() as cursor:
        cursor.execute(_ENTRY, [race_id, player_id])
        entry = cursor.fetchone()
    race = entry and _RACE.first(race_id)
    return Attempt(race, *entry) if race else None


def give_to_entry(run: Run) -> bool:
    """False if its racer has begun already or is out, or if the race takes no more moves."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    racer = run.player_id, Status.IN.value
    phases = Phase.RUNNING.value, Phase.OPEN.value
    return update(_GIVE_RUN, run.pk, run.number, *racer, *phases, now)
