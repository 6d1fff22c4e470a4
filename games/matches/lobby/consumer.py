"""The lobby's sockets, and the one task in each process that keeps them all up to date.

The task reads the database when it is told of a change, and every two seconds in any case, so
lost news and offers that have run out need no handling of their own.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.utils import translation

from games.matches.lobby import offers
from games.matches.lobby.listing import Listing, Sections
from games.matches.signals import LOBBY_TOPIC
from games.realtime import presence
from games.realtime.database import DatabaseDown
from games.realtime.process import Process, this_process
from games.realtime.sockets.base import Socket

_LONGEST_PAUSE_SECONDS = 2
_SHORTEST_PAUSE_SECONDS = 0.3


class LobbySocket(Socket):
    topic = LOBBY_TOPIC
    sections: tuple[str, ...] = Sections._fields

    def admit(self) -> bool:
        return True

    async def opened(self) -> None:
        self._sent: dict[str, str] = {}
        await self._renew()
        self.process.service(Broadcaster).add(self)

    async def received(self, message: dict[str, Any]) -> None:
        # A socket can stay open long after a phone has frozen its page, so the page must answer.
        if message.get("type") == "here":
            await self._renew()
        else:
            await self.signal("refused", reason="The lobby takes no such message.")

    async def closed(self) -> None:
        self.process.service(Broadcaster).remove(self)
        if self.player:
            await self.process.database.call(_hide_if_gone, self.player.pk)

    async def show(self, sections: Sections) -> None:
        """Send the sections that differ from what this page has."""
        latest = {name: getattr(sections, name) for name in self.sections}
        news = "".join(html for name, html in latest.items() if html != self._sent.get(name))
        self._sent = latest
        if news:
            await self.send_text(news)

    async def _renew(self) -> None:
        if self.player:
            await self.process.database.call(offers.renew, self.player.pk)


class ChallengeSocket(LobbySocket):
    """For the sender's page, which needs only to learn that the challenge has been accepted."""

    topic = "challenge"
    sections = ("own",)


class Broadcaster:
    """Reads the lobby for all of this process's sockets."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._sockets: set[LobbySocket] = set()
        self._changed = asyncio.Event()

    def add(self, socket: LobbySocket) -> None:
        self._sockets.add(socket)
        self._changed.set()

    def remove(self, socket: LobbySocket) -> None:
        self._sockets.discard(socket)

    async def run(self) -> None:
        self._process.hub.subscribe(LOBBY_TOPIC, self._note_change)
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_PAUSE_SECONDS)
            self._changed.clear()
            if self._sockets:
                started = time.monotonic()
                with suppress(DatabaseDown):
                    await self._send(tuple(self._sockets))
                # A crowded lobby pauses for longer, since matches use the same database thread.
                pause = min(10 * (time.monotonic() - started), _LONGEST_PAUSE_SECONDS)
                await asyncio.sleep(max(pause, _SHORTEST_PAUSE_SECONDS))

    async def _send(self, sockets: Sequence[LobbySocket]) -> None:
        lobbies = await self._process.database.call(_read, sockets)
        for socket, sections in lobbies.items():
            await socket.show(sections)

    async def _note_change(self, news: str) -> None:
        self._changed.set()


async def run() -> None:
    """A background task of every server."""
    await this_process().service(Broadcaster).run()


def _read(sockets: Sequence[LobbySocket]) -> dict[LobbySocket, Sections]:
    """Each language has a listing of its own, since even a guest's name is translated."""
    lobbies: dict[LobbySocket, Sections] = {}
    for language in {socket.language for socket in sockets}:
        readers = [socket for socket in sockets if socket.language == language]
        with translation.override(language):
            listing = Listing([socket.player.pk for socket in readers if socket.player])
            lobbies |= {socket: listing.sections(socket.player) for socket in readers}
    return lobbies


def _hide_if_gone(player_id: int) -> None:
    if not presence.is_present(player_id, LOBBY_TOPIC):
        offers.hide(player_id)
