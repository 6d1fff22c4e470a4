"""/healthz: 200 while the database and the channel layer both answer, else 503."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import InMemoryChannelLayer, channel_layers
from django.db import connection
from django.http import HttpRequest, HttpResponse

logger = logging.getLogger(__name__)

_View = Callable[[HttpRequest], HttpResponse]


def answer_probes(get_response: _View) -> _View:
    """First in line, since a load balancer asks by a bare address and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in ("/healthz", "/healthz/"):
            return get_response(request)
        faults = [f"{part}: down\n" for part, check in _CHECKS.items() if not _passes(part, check)]
        status, text = (503, "".join(faults)) if faults else (200, "ok\n")
        return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})

    return middleware


def _check_database() -> None:
    with connection.cursor() as cursor:
        # A table, because SQLite answers a bare SELECT 1 without reading its file.
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")


async def _check_layer() -> None:
    layer: Any = channel_layers["default"]
    async with asyncio.timeout(5):
        if isinstance(layer, InMemoryChannelLayer):
            channel = await layer.new_channel()
            await layer.send(channel, {"type": "check"})
            await layer.receive(channel)
        else:
            await layer.check()


def _passes(part: str, check: Callable[[], None]) -> bool:
    try:
        check()
    except Exception as error:
        logger.error("The %s failed its health check: %r", part, error)
        return False
    return True


_CHECKS: dict[str, Callable[[], None]] = {
    "database": _check_database,
    "channel layer": lambda: async_to_sync(_check_layer)(),
}
