from typing import Any

from django.urls import path

from config.alerts.consumer import AlertSocket
from games.matches.routing import sockets as match_sockets
from games.races.routing import sockets as race_sockets

sockets: list[Any] = [
    path("ws/alerts/", AlertSocket.as_asgi()),  # type: ignore[arg-type]
    *race_sockets,
    *match_sockets,
]
