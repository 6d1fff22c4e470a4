from typing import Any

from django.urls import re_path

from games.races.live.consumer import RaceSocket

sockets: list[Any] = [
    re_path(r"^ws/races/series/(?P<series_id>[0-9]{1,18})/$", RaceSocket.as_asgi()),  # type: ignore[arg-type]
]
