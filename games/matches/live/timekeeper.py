"""The task that acts on deadlines, whether or not anybody is connected. Every process runs one."""

import asyncio
import logging

from games.matches.live.bots import BotTurns
from games.matches.live.rooms import Rooms
from games.matches.play import from_here, writer
from games.realtime.database import DatabaseDown, poll
from games.realtime.process import this_process
from games.realtime.repeating import every

logger = logging.getLogger(__name__)


async def run() -> None:
    rooms = this_process().service(Rooms)
    await asyncio.gather(
        every(0.25, _enforce_deadlines), every(1, rooms.catch_up), every(30, _delete_unplayed)
    )


async def _delete_unplayed() -> None:
    await this_process().database.call(from_here.delete_unplayed)


async def _enforce_deadlines() -> None:
    process = this_process()
    for match_id in await process.database.call(_overdue):
        try:
            state = await process.database.call(writer.end_if_overdue, match_id)
            process.service(BotTurns).start_if_due(state)
        except DatabaseDown:
            raise
        except Exception:  # One broken match must not stop the clocks of the rest.
            logger.exception("The deadline of match %s could not be enforced.", match_id)


def _overdue() -> list[str]:
    now = this_process().clock.now()
    return poll("SELECT id FROM matches_match WHERE deadline <= %s", now)
