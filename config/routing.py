from typing import Any

from django.urls import path, re_path

from config.alerts.consumer import AlertSocket
from games.matches.routing import sockets as match_sockets
from games.races.routing import sockets as race_sockets


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets: list[Any] = [
    path("ws/alerts/", AlertSocket.as_asgi()),  # type: ignore[arg-type]
    *race_sockets,
    *match_sockets,
    re_path("", _refuse),  # type: ignore[arg-type]
]
