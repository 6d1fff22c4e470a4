"""The ASGI application, which hands pages to Django and sockets to Channels."""

import os
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from channels.routing import URLRouter
from django.urls import path, re_path

from config.alerts.consumer import AlertSocket
from config.overrides.handler import PooledHandler
from config.server import background, pacing
from config.server.hosts import is_for_this_site
from config.server.proxy import ClientAddresses
from config.server.threads import pool_for
from games.matches.routing import sockets as match_sockets
from games.races.routing import sockets as race_sockets


async def _refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_routes: list[Any] = [
    path("ws/alerts/", AlertSocket.as_asgi()),  # type: ignore[arg-type]
    *race_sockets,
    *match_sockets,
    re_path("", _refuse_socket),  # type: ignore[arg-type]
]
_addresses = ClientAddresses()
_pages = PooledHandler(pool_for)
_sockets = URLRouter(_routes)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] not in ("http", "websocket"):
        raise ValueError(f"Tiledeck doesn't serve {scope['type']}.")
    # Daphne has no lifespan events, so under `runserver` the first visitor starts the tasks.
    background.start()
    if scope["type"] == "http":
        scope = _addresses.with_real_client(scope)
        async with pacing.turn(scope):
            await _pages(scope, receive, send)
    elif is_for_this_site(scope):
        await _sockets(_addresses.with_real_client(scope), receive, send)
    else:
        await _refuse_socket(scope, receive, send)
