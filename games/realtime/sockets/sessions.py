"""Closes a player's sockets when they log out, or when their name or account changes.

A socket learns who its player is only from its handshake, so the page must make a new one.
"""

import asyncio
from contextlib import suppress
from typing import Protocol

from accounts.models import Player
from accounts.sessions import changed_since_loaded
from games.realtime.database import DatabaseDown
from games.realtime.process import Process
from games.realtime.repeating import every

TOPIC = "sessions"
"""Its news is the id of a player whose sockets must close."""

_CHECK_SECONDS = 5


class _Socket(Protocol):
    async def session_changed(self) -> None: ...


class SessionWatcher:
    def __init__(self, process: Process) -> None:
        self.players: dict[_Socket, Player] = {}
        """The player of each socket, as they were at its handshake."""
        self._database = process.database
        process.hub.subscribe(TOPIC, self._close_sockets_of)
        self._task = asyncio.create_task(every(_CHECK_SECONDS, self._check_players))

    async def _check_players(self) -> None:
        """News can be lost, and a command such as `changepassword` sends none."""
        if players := list(self.players.values()):
            with suppress(DatabaseDown):
                for player in await self._database.call(changed_since_loaded, players):
                    await self._close_sockets_of(str(player.pk))

    async def _close_sockets_of(self, player_id: str) -> None:
        for socket, player in tuple(self.players.items()):
            if str(player.pk) == player_id:
                await socket.session_changed()
