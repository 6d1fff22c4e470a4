from typing import Any

from django.urls import path, re_path

from games.matches.live.consumer import MatchSocket
from games.matches.lobby.consumer import ChallengeSocket, LobbySocket

sockets: list[Any] = [
    path("ws/lobby/", LobbySocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/challenge/", ChallengeSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^ws/(?P<game>[a-z]+)/(?P<match_id>[a-z2-9]{12})/$", MatchSocket.as_asgi()),  # type: ignore[arg-type]
]
