"""The loop behind every task that runs for as long as a server does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from games.realtime.database import DatabaseDown

logger = logging.getLogger(__name__)


async def every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    """Run a job again and again, with this pause after each time, whatever it raises.

    An outage of the database is logged once, and any other failure every time.
    """
    name = f"{job.__module__}.{job.__qualname__}"
    was_down = False
    while True:
        try:
            await job()
            was_down = False
        except DatabaseDown as error:
            if not was_down:
                logger.error("%s is waiting for the database: %s", name, error)
            was_down = True
        except Exception:
            logger.exception("%s failed.", name)
        await asyncio.sleep(seconds)
