"""The background task that takes each race to its next phase when that is due."""

from django.db import connection
from django.utils import timezone

from games.races import writer
from games.races.models import Phase
from games.realtime import timekeeper
from games.realtime.database import poll

_ANY_MAY_BE_DUE = (
    "SELECT 1 FROM races_race WHERE deadline < %s"
    " UNION ALL SELECT 1 FROM races_race WHERE phase = %s"
    " UNION ALL SELECT 1 FROM races_race WHERE phase = %s AND closes_at <= %s"
    " UNION ALL SELECT 1 FROM races_entry WHERE deadline < %s"
)


async def run() -> None:
    await timekeeper.run("series", _series_due, writer.advance)


def _series_due(now: int) -> list[int]:
    # Most of the time no race is running, and this cheap query saves building the full one.
    date = connection.ops.adapt_datetimefield_value(timezone.now())
    if not poll(_ANY_MAY_BE_DUE, now, Phase.RUNNING.value, Phase.OPEN.value, date, now):
        return []
    return list(writer.due().values_list("series", flat=True))
