"""The lobby's sockets, and the broadcaster that keeps them up to date."""

from typing import Any

from games.matches.lobby import offers
from games.matches.lobby.listing import Listing, Sections
from games.matches.signals import LOBBY_TOPIC
from games.realtime.process import Process
from games.realtime.sockets.base import Socket
from games.realtime.sockets.broadcaster import Broadcaster


class LobbySocket(Socket):
    topic = LOBBY_TOPIC
    sections: tuple[str, ...] = ("own", "offers", "matches")

    def admit(self) -> bool:
        return True

    async def opened(self) -> None:
        self._sent: Sections = {}
        await self._renew()
        self.process.service(LobbyBroadcaster).add(self)

    async def received(self, message: dict[str, Any]) -> None:
        # A socket can stay open long after a phone has frozen its page, so an offer is
        # renewed only when the page itself answers.
        if message.get("type") == "here":
            await self._renew()
        else:
            await self.signal("refused", reason="The lobby takes no such message.")

    async def closed(self) -> None:
        self.process.service(LobbyBroadcaster).sockets.discard(self)
        if self.player:
            await self.process.database.call(offers.hide_if_gone, self.player.pk)

    async def show(self, sections: Sections) -> None:
        """Send the sections that differ from what this page has."""
        latest = {name: sections[name] for name in self.sections}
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


class LobbyBroadcaster(Broadcaster[LobbySocket]):
    interval_seconds = 2  # An offer that runs out sends no news, so the timer notices it.

    def __init__(self, process: Process) -> None:
        super().__init__(process)
        process.hub.subscribe(LOBBY_TOPIC, self._note_change)

    def add(self, socket: LobbySocket) -> None:
        self.sockets.add(socket)
        self.changed.set()

    def read(self, sockets: list[LobbySocket]) -> dict[LobbySocket, Sections]:
        listing = Listing([socket.player.pk for socket in sockets if socket.player])
        return {socket: listing.sections(socket.player) for socket in sockets}

    async def _note_change(self, news: str) -> None:
        self.changed.set()
