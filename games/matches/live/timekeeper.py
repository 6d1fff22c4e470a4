"""The task that keeps time, whether or not anybody is connected. Every process runs one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from games.matches import clock, writer
from games.matches.live import bots, database, roll, rooms
from games.matches.models import Match

logger = logging.getLogger(__name__)


async def run() -> None:
    await asyncio.gather(
        _every(clock.BEAT_SECONDS, _beat),
        _every(0.25, _enforce_deadlines),
        _every(1, roll.report),
        _every(1, roll.correct),
        _every(1, rooms.mend),
    )


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    was_down = False
    while True:
        try:
            await chore()
            was_down = False
        except database.Unavailable as error:
            if not was_down:
                logger.error("%s is waiting for the database: %s", chore.__name__, error)
            was_down = True
        except Exception:
            logger.exception("%s failed.", chore.__name__)
        await asyncio.sleep(seconds)


async def _beat() -> None:
    await database.call(clock.beat)


def _overdue() -> list[str]:
    return list(Match.objects.filter(deadline__lte=clock.now()).values_list("pk", flat=True))


async def _enforce_deadlines() -> None:
    for match_id in await database.call(_overdue):
        try:
            bots.wake(await database.call(writer.end_if_overdue, match_id))
        except database.Unavailable:
            raise
        except Exception:  # One broken match must not stop the clocks of the rest.
            logger.exception("Match %s could not be settled.", match_id)
