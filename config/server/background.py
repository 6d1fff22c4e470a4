"""The tasks that run for as long as a server does, such as the timekeeper."""

import asyncio
import logging
from contextvars import Context

from django.conf import settings
from django.utils.module_loading import import_string

logger = logging.getLogger(__name__)

tasks: list[asyncio.Task[None]] = []


def start() -> None:
    """Start each coroutine function in TILEDECK_BACKGROUND_TASKS, unless they are running."""
    if not tasks:
        loop = asyncio.get_event_loop()
        for path in settings.TILEDECK_BACKGROUND_TASKS:
            tasks.append(loop.create_task(_keep_running(path), name=path, context=Context()))


async def _keep_running(path: str) -> None:
    task = import_string(path)
    while True:
        try:
            await task()
        except Exception:
            logger.exception("%s failed and starts again in a second.", path)
        await asyncio.sleep(1)
