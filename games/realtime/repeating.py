import asyncio
import logging
from collections.abc import Awaitable, Callable

from games.realtime.database import DatabaseDown

logger = logging.getLogger(__name__)


async def every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    """Run a job again and again, whatever it raises. An outage of the database is logged once."""
    was_down = False
    while True:
        try:
            await job()
            was_down = False
        except DatabaseDown as error:
            if not was_down:
                logger.error("%s is waiting for the database: %s", job.__qualname__, error)
            was_down = True
        except Exception:
            logger.exception("%s failed.", job.__qualname__)
        await asyncio.sleep(seconds)
