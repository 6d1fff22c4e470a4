"""What every socket of the site shares: admission, limits, presence and a regular tick."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from accounts.models import Player
from games.matches import presence
from games.matches.live import database, handshake, hub, roll
from games.matches.models import Connection

MAX_MESSAGE_BYTES = 4096
SOCKETS_PER_PLAYER = 20
SOCKETS_PER_ADDRESS = 200
"""For visitors, who have no row. Counted in each process, times TILEDECK_LIMIT_FACTOR."""
BURST = 100
MESSAGES_PER_SECOND = 5
TICK_SECONDS = 5

MALFORMED = 4400
SESSION_CHANGED = 4401
TOO_MANY = 4429
UNAVAILABLE = 4503

DATABASE_DOWN = "The site can’t save just now. Nothing is lost, and the clocks are stopped."

_visitors: Counter[str] = Counter()
_players_sockets: set["Socket"] = set()


class _Crowded(Exception):
    pass


class Socket(AsyncWebsocketConsumer):
    """Subclasses fill in `admit`, `opened`, `received` and `closed`, and may extend `tick`."""

    player: Player | None = None
    topic = ""
    """What `admit` found this socket to be about, for games.matches.presence."""
    seat: int | None = None

    _is_open = False
    _connection: Connection | None = None
    _address: str | None = None
    _ticker: asyncio.Task[None] | None = None

    def admit(self) -> bool:
        """Whether `self.player` may connect. It runs on a database thread."""
        raise NotImplementedError

    async def opened(self) -> None:
        """Start to listen, and send the first snapshot."""

    async def received(self, message: dict[str, Any]) -> None:
        """Handle a JSON object from the browser. The next one waits for this."""

    async def closed(self) -> None:
        """Undo `opened`, which may have got only part of the way."""

    async def tick(self) -> None:
        """Browsers take a silent socket for dead, so this must send something."""
        await self.signal("tick")

    async def send_text(self, text: str) -> None:
        if self._is_open:
            await self.send(text)

    async def signal(self, kind: str, **details: object) -> None:
        await self.send_text(json.dumps({"type": kind, **details}))

    async def dismiss(self, code: int, reason: str, retry_after: int) -> None:
        """Close, with the reason in a last message too: not every server or proxy passes it on."""
        await self.signal("closing", reason=reason, retry_after=retry_after)
        await self.hang_up(code, reason)

    async def hang_up(self, code: int, reason: str) -> None:
        """Close with no notice for the player. The page connects again at once."""
        if self._is_open:
            self._is_open = False
            await self.close(code, reason)

    def refund(self, share: float) -> None:
        """Count the current message as only part of one towards the flood limit."""
        self._allowance += share

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # The stock loop makes a channel and two tasks for each socket, and hops to a thread
        # before each message. News comes by the hub instead.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    await self._handle(await receive())
        finally:
            await self._clean_up()

    async def _handle(self, event: dict[str, Any]) -> None:
        try:
            match event["type"]:
                case "websocket.connect":
                    await self._connect()
                case "websocket.receive" if self._is_open:
                    await self._receive(event.get("text"))
                case "websocket.disconnect":
                    raise StopConsumer
        except database.Unavailable:
            await self._turn_away(UNAVAILABLE, DATABASE_DOWN, 1)

    async def _connect(self) -> None:
        try:
            is_admitted = handshake.is_from_this_site(self.scope) and await database.call(
                self._enter
            )
            if is_admitted and self.player is None:
                self._count_visitor()
        except _Crowded:
            reason = "Too many pages of this site are open. Close one, and try again in 10 seconds."
            await self._turn_away(TOO_MANY, reason, 10)
            return
        if not is_admitted:
            await self.close()
            raise StopConsumer
        if self._connection:
            roll.add(self._connection)
        await self._accept()
        self._allowance, self._allowance_at = float(BURST), time.monotonic()
        self._ticker = asyncio.create_task(self._keep_ticking())
        if self.player:
            _players_sockets.add(self)
            await hub.listen(hub.SESSIONS, _send_back)
        await self.opened()

    def _enter(self) -> bool:
        self.player = handshake.player_behind(self.scope)
        if not self.admit():
            return False
        if self.player:
            if Connection.objects.filter(player_id=self.player.pk).count() >= SOCKETS_PER_PLAYER:
                raise _Crowded
            self._connection = presence.new_connection(self.player.pk, self.topic, self.seat)
            presence.enter(self._connection)
        return True

    def _count_visitor(self) -> None:
        address = (self.scope.get("client") or [""])[0]
        if _visitors[address] >= SOCKETS_PER_ADDRESS * settings.TILEDECK_LIMIT_FACTOR:
            raise _Crowded
        _visitors[address] += 1
        self._address = address

    async def _accept(self) -> None:
        await self.accept()
        self._is_open = True

    async def _turn_away(self, code: int, reason: str, retry_after: int) -> None:
        if self._ticker is None:  # A refused handshake can't carry a reason.
            await self._accept()
        await self.dismiss(code, reason, retry_after)

    async def _receive(self, text: str | None) -> None:
        now = time.monotonic()
        earned = (now - self._allowance_at) * MESSAGES_PER_SECOND
        self._allowance, self._allowance_at = min(BURST, self._allowance + earned) - 1, now
        if self._allowance < 0:
            await self.dismiss(TOO_MANY, "Too many messages. Try again in 5 seconds.", 5)
        elif text is None or len(text.encode()) > MAX_MESSAGE_BYTES:
            await self.dismiss(MALFORMED, "A message is text of at most 4 KB.", 1)
        elif isinstance(message := _parsed(text), dict):
            await self.received(message)
        else:
            await self.signal("refused", reason="A message is a JSON object.")

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            with suppress(database.Unavailable):
                await self.tick()

    async def _clean_up(self) -> None:
        self._is_open = False
        _players_sockets.discard(self)
        if self._address is not None:
            _visitors[self._address] -= 1
            if not _visitors[self._address]:
                del _visitors[self._address]
        if self._ticker:
            self._ticker.cancel()
        try:
            if self._connection:
                await roll.strike(self._connection)
        finally:  # Daphne cancels a consumer that takes long to end.
            if self._ticker:
                with suppress(database.Unavailable):
                    await self.closed()


async def _send_back(player_id: str) -> None:
    for socket in tuple(_players_sockets):
        if socket.player and str(socket.player.pk) == player_id:
            await socket.hang_up(SESSION_CHANGED, "Your session has changed.")


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
