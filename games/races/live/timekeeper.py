"""The task that starts and ends races, whether or not anybody is connected."""

import logging

from games.races import writer
from games.races.models import Phase
from games.realtime.database import DatabaseDown, poll
from games.realtime.process import this_process
from games.realtime.repeating import every

logger = logging.getLogger(__name__)


async def run() -> None:
    """A background task of every server."""
    await every(0.25, _enforce_deadlines)


async def _enforce_deadlines() -> None:
    database = this_process().database
    for series_id in await database.call(_series_due):
        try:
            await database.call(writer.advance, series_id)
        except DatabaseDown:
            raise
        except Exception:  # One broken race must not stop the clocks of the rest.
            logger.exception("The deadline of series %s could not be enforced.", series_id)


def _series_due() -> list[int]:
    now = this_process().clock.now()
    if not poll(
        "SELECT 1 FROM races_race WHERE deadline < %s OR phase = %s", now, Phase.RUNNING.value
    ):
        return []
    return list(writer.due().values_list("series", flat=True))
