"""The tasks that run for as long as a server does, such as the timekeepers."""

import asyncio
from contextvars import Context

from django.conf import settings
from django.utils.module_loading import import_string

from games.realtime.repeating import every

tasks: list[asyncio.Task[None]] = []


def start() -> None:
    """Start each coroutine function in TILEDECK_BACKGROUND_TASKS, unless they are running.

    One that fails starts again after a second.
    """
    if not tasks:
        loop = asyncio.get_event_loop()
        for path in settings.TILEDECK_BACKGROUND_TASKS:
            restarting = every(1, import_string(path))
            tasks.append(loop.create_task(restarting, name=path, context=Context()))
