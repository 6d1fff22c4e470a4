"""The socket that every page of a player has, and the one task in each process that feeds them.

The task reads the database once a second for all sockets, so no app has to send news.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.utils import translation

from config.alerts.finding import Alert, alerts_of
from games.html.text_cache import fragment
from games.realtime.database import DatabaseDown
from games.realtime.process import Process
from games.realtime.repeating import every
from games.realtime.sockets.base import Socket

_PAUSE_SECONDS = 1


class AlertSocket(Socket):
    needs_player = True
    # A row for it would cost every page view two writes.
    has_presence = False
    _sent: Sequence[Alert] | None = None

    def admit(self) -> bool:
        return True

    async def opened(self) -> None:
        self.process.service(Broadcaster).add(self)

    async def received(self, message: dict[str, Any]) -> None:
        await self.signal("refused", reason="This socket takes no messages.")

    async def closed(self) -> None:
        self.process.service(Broadcaster).remove(self)

    async def show(self, alerts: Sequence[Alert]) -> None:
        if alerts == self._sent:
            return
        self._sent = alerts
        with translation.override(self.language):
            described = [_described(alert) for alert in alerts]
        await self.signal("alerts", alerts=described)


def _described(alert: Alert) -> dict[str, object]:
    html = fragment(f"config/alerts/{alert.kind}.html", url=alert.url, opponent=alert.opponent)
    return {
        "kind": alert.kind,
        "url": alert.url,
        "isUrgent": alert.is_urgent,
        "isUnderWay": alert.is_under_way,
        "html": html,
    }


class Broadcaster:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._sockets: set[AlertSocket] = set()
        self._task = asyncio.create_task(every(_PAUSE_SECONDS, self._send))

    def add(self, socket: AlertSocket) -> None:
        self._sockets.add(socket)

    def remove(self, socket: AlertSocket) -> None:
        self._sockets.discard(socket)

    async def _send(self) -> None:
        if not self._sockets:
            return
        with suppress(DatabaseDown):
            found = await self._process.database.call(_read, tuple(self._sockets))
            for socket, alerts in found.items():
                await socket.show(alerts)


def _read(sockets: Sequence[AlertSocket]) -> dict[AlertSocket, list[Alert]]:
    """Each language is read apart, since even a guest's name is translated."""
    found: dict[AlertSocket, list[Alert]] = {}
    for language in {socket.language for socket in sockets}:
        readers = {s: s.player.pk for s in sockets if s.player and s.language == language}
        with translation.override(language):
            alerts = alerts_of(set(readers.values()))
        found |= {socket: alerts.get(player_id, []) for socket, player_id in readers.items()}
    return found
