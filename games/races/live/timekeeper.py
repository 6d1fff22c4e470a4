"""The background task that takes each race to its next phase when that is due."""

from django.db import connection
from django.utils import timezone

from games.races import writer
from games.races.models import Phase, Status
from games.realtime import timekeeper
from games.realtime.database import poll

_ANY_MAY_BE_DUE = (
    "SELECT 1 FROM races_race WHERE deadline < %s"
    " UNION ALL SELECT 1 FROM races_race race WHERE phase = %s AND NOT EXISTS ("
    " SELECT 1 FROM races_entry entry JOIN races_racer racer ON racer.id = entry.racer_id"
    " LEFT JOIN solo_run run ON run.id = entry.run_id"
    " WHERE entry.race_id = race.id AND racer.status = %s AND run.finished_at IS NULL)"
    " UNION ALL SELECT 1 FROM races_race WHERE phase = %s AND closes_at <= %s"
    " UNION ALL SELECT 1 FROM races_entry WHERE deadline < %s"
)


async def run() -> None:
    await timekeeper.run("series", _series_due, writer.advance)


def _series_due(now: int) -> list[int]:
    # Most of the time nothing is due, and this cheap query saves building the full one.
    date = connection.ops.adapt_datetimefield_value(timezone.now())
    nobody_can_move = Phase.RUNNING.value, Status.IN.value
    if not poll(_ANY_MAY_BE_DUE, now, *nobody_can_move, Phase.OPEN.value, date, now):
        return []
    return list(writer.due().values_list("series", flat=True))
