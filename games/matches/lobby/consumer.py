"""The lobby's sockets, and the one task in each process that keeps them all up to date.

The task reads the database when it is told of a change, and every two seconds in any case, so
lost news and offers that have run out need no handling of their own.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from accounts.models import Player
from games.matches.lobby import offers
from games.matches.lobby.listing import Listing, Sections
from games.matches.signals import LOBBY_TOPIC
from games.realtime import presence
from games.realtime.database import DatabaseDown
from games.realtime.process import this_process
from games.realtime.sockets import Socket

_LOOK_SECONDS = 2
_REST_SECONDS = 0.3
"""However much happens, the lobby is read and sent no more often than this."""

_sockets: set["LobbySocket"] = set()
_changed = asyncio.Event()


class LobbySocket(Socket):
    topic = LOBBY_TOPIC
    sections: tuple[str, ...] = Sections._fields

    def admit(self) -> bool:
        return True

    async def opened(self) -> None:
        self._sent: dict[str, str] = {}
        await self._renew()
        _sockets.add(self)
        _changed.set()

    async def received(self, message: dict[str, Any]) -> None:
        # A socket can stay open long after a phone has frozen its page, so the page must answer.
        if message.get("type") == "here":
            await self._renew()
        else:
            await self.signal("refused", reason="The lobby takes no such message.")

    async def closed(self) -> None:
        _sockets.discard(self)
        if self.player:
            await this_process().database.call(_hide_if_gone, self.player.pk)

    async def show(self, sections: Sections) -> None:
        """Send the sections that differ from what this page has."""
        latest = {name: getattr(sections, name) for name in self.sections}
        news = "".join(html for name, html in latest.items() if html != self._sent.get(name))
        self._sent = latest
        if news:
            await self.send_text(news)

    async def _renew(self) -> None:
        if self.player:
            await this_process().database.call(offers.renew, self.player.pk)


class ChallengeSocket(LobbySocket):
    """For the sender's page, which needs only to learn that the challenge has been accepted."""

    topic = "challenge"
    sections = ("own",)


async def run() -> None:
    """A background task of every server."""
    this_process().hub.subscribe(LOBBY_TOPIC, _wake)
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(_changed.wait(), _LOOK_SECONDS)
        _changed.clear()
        if sockets := tuple(_sockets):
            started = time.monotonic()
            with suppress(DatabaseDown):
                lobbies = await this_process().database.call(
                    _read, [socket.player for socket in sockets]
                )
                for socket, sections in zip(sockets, lobbies, strict=True):
                    await socket.show(sections)
            # A crowded lobby rests for longer, since matches wait for the same database thread.
            spent = time.monotonic() - started
            await asyncio.sleep(max(_REST_SECONDS, min(10 * spent, _LOOK_SECONDS)))


async def _wake(news: str) -> None:
    _changed.set()


def _read(viewers: Sequence[Player | None]) -> list[Sections]:
    listing = Listing([player.pk for player in viewers if player])
    return [listing.sections(player) for player in viewers]


def _hide_if_gone(player_id: int) -> None:
    if not presence.is_present(player_id, LOBBY_TOPIC):
        offers.hide(player_id)
