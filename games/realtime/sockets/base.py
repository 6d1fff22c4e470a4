"""What every socket of the site shares: admission, limits, presence and a regular tick."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.utils.translation import activate, gettext, gettext_lazy

from accounts.models import Player
from accounts.sessions import changed_since_loaded
from games.realtime import presence
from games.realtime.database import DatabaseDown
from games.realtime.models import Connection
from games.realtime.process import Process, this_process
from games.realtime.release import current_release
from games.realtime.repeating import every
from games.realtime.sockets import handshake
from games.realtime.sockets.pulse import Pulse

MAX_MESSAGE_BYTES = 4096
SOCKETS_PER_PLAYER = 20
SOCKETS_PER_ADDRESS = 200
"""For visitors, who have no row. Counted in each process, times TILEDECK_LIMIT_FACTOR."""
BURST = 100
MESSAGES_PER_SECOND = 5
TICK_SECONDS = 5

MALFORMED = 4400
SESSION_CHANGED = 4401
SILENT = 4408
OTHER_RELEASE = 4409
TOO_MANY = 4429
UNAVAILABLE = 4503

SESSIONS_TOPIC = "sessions"
"""Its news is the id of a player whose sessions or name have changed."""

DATABASE_DOWN = gettext_lazy(
    "The site can’t save just now. Nothing is lost, and the clocks are stopped."
)


class _TooManySockets(Exception):
    pass


class _Allowance:
    """The messages that a socket may still send: a token bucket."""

    def __init__(self) -> None:
        self.left, self._counted_at = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_PER_SECOND
        self.left, self._counted_at = min(BURST, self.left + earned) - 1, now
        return self.left >= 0


class Socket(AsyncWebsocketConsumer):
    """Subclasses fill in `admit`, `opened`, `received` and `closed`, and may extend the rest."""

    player: Player | None = None
    topic = ""
    """What this socket is about, for presence. `admit` may set it."""
    language: str
    """Active in the socket's own methods. Whoever else renders for it must activate it."""
    needs_player = False
    """Whether visitors are refused. One with no cookie then costs no turn on a database thread."""
    has_presence = True
    """Whether a player's socket is stored as a Connection."""
    must_answer = False
    """Whether a page with a clock is pinged, and counts as gone once silent. `admit` may set it."""

    _is_open = False
    _allowance: _Allowance
    _connection: Connection | None = None
    _ticker: asyncio.Task[None] | None = None
    _pulse: Pulse
    _pulser: asyncio.Task[None] | None = None

    @property
    def process(self) -> Process:
        return this_process()

    def admit(self) -> bool:
        """Whether `self.player` may connect. It runs on a database thread."""
        raise NotImplementedError

    async def opened(self) -> None:
        """Subscribe, and send the first snapshot."""

    async def received(self, message: dict[str, Any]) -> None:
        """Handle a JSON object from the browser. The next one waits for this."""
        await self.signal("refused", reason="This socket takes no messages.")

    async def closed(self) -> None:
        """Undo `opened`, which may have got only part of the way."""

    async def tick(self) -> None:
        """Browsers take a silent socket for dead, so this must send something."""
        await self.signal("tick")

    async def sync(self) -> None:
        """The page has slept or been cut off. Send whatever it keeps by its own timer."""
        await self.tick()

    async def send_text(self, text: str) -> None:
        if self._is_open:
            await self.send(text)

    async def signal(self, kind: str, **details: object) -> None:
        await self.send_text(json.dumps({"type": kind, **details}, cls=DjangoJSONEncoder))

    async def close_with_notice(self, code: int, reason: str, retry_after: int) -> None:
        """The reason goes in a last message too, since not every proxy passes a close's on."""
        await self.signal("closing", reason=reason, retry_after=retry_after)
        await self.close_quietly(code, reason)

    async def close_quietly(self, code: int, reason: str) -> None:
        """The player sees nothing, and the page connects again at once."""
        if self._is_open:
            self._is_open = False
            await self.close(code, reason)

    def refund(self, share: float) -> None:
        """Count the current message as only part of one towards the flood limit."""
        self._allowance.left += share

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop gives each socket a channel, which the hub makes needless, and hops to
        # a thread before each message. docs/overrides.md has what leaving them out saves.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    message = await receive()
                    await getattr(self, get_handler_name(message))(message)
        finally:  # `disconnect` isn't called for a consumer that raises, or that Daphne cancels.
            await self._clean_up()

    async def connect(self) -> None:
        try:
            await self._open()
        except _TooManySockets:
            reason = gettext(
                "Too many pages of this site are open. Close one, and try again in 10 seconds."
            )
            await self._refuse(TOO_MANY, reason, 10)
        except DatabaseDown:
            await self._refuse(UNAVAILABLE, str(DATABASE_DOWN), 1)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
            return
        if not self._allowance.spend():
            reason = gettext("Too many messages. Try again in 5 seconds.")
            await self.close_with_notice(TOO_MANY, reason, 5)
        elif text_data is None or len(text_data.encode()) > MAX_MESSAGE_BYTES:
            reason = gettext("A message is text of at most 4 KB.")
            await self.close_with_notice(MALFORMED, reason, 1)
        elif isinstance(message := _parsed(text_data), dict):
            try:
                with self._pulse.hearing():
                    await self._handle(message)
            except DatabaseDown:
                await self.close_with_notice(UNAVAILABLE, str(DATABASE_DOWN), 1)
        else:
            await self.signal("refused", reason="A message is a JSON object.")

    async def _handle(self, message: dict[str, Any]) -> None:
        if message.get("type") == "sync":
            await self.sync()
            await self.signal("synced")
        elif message.get("type") != "pong":
            await self.received(message)

    async def _open(self) -> None:
        is_ours = handshake.is_from_this_site(self.scope)
        query = handshake.query_of(self.scope)
        # Only pages name a release. They are turned away before they count as present.
        if is_ours and query.get("release", current_release()) != current_release():
            await self._turn_away(OTHER_RELEASE, "release", release=current_release())
            return
        try:
            is_admitted = is_ours and await self._is_admitted()
        finally:  # The player is known by now, even if they are refused.
            self.language = handshake.language_of(self.scope, self.player)
            activate(self.language)
        if is_ours and self.player is None and query.get("player") == "needed":
            await self._turn_away(SESSION_CHANGED, "logged_out")
            return
        if not is_admitted:
            await self.close()
            return
        if self._connection:
            self.process.presence.track(self._connection)
        self.process.service(_OpenSockets).add(self)
        await self._accept()
        self._allowance = _Allowance()
        self._pulse = Pulse(self.process.clock.now_for_display)
        self._ticker = asyncio.create_task(self._keep_ticking())
        await self.opened()
        if "clock" in query:
            self._pulser = asyncio.create_task(self._keep_pulsing())

    async def _is_admitted(self) -> bool:
        # Such a page reloads once it is refused, with the help of config/pages/old_pages.py.
        if handshake.is_from_old_page(self.scope):
            return False
        if self.needs_player and not handshake.has_session_cookie(self.scope):
            return False
        return await self.process.database.call(self._admit_and_store)

    def _admit_and_store(self) -> bool:
        self.player = handshake.player_behind(self.scope)
        if (self.needs_player and not self.player) or not self.admit():
            return False
        if self.player and self.has_presence:
            if Connection.objects.filter(player_id=self.player.pk).count() >= SOCKETS_PER_PLAYER:
                raise _TooManySockets
            self._connection = self.process.presence.new_connection(self.player.pk, self.topic)
            presence.store(self._connection)
        return True

    async def _accept(self) -> None:
        await self.accept()
        self._is_open = True

    async def _refuse(self, code: int, reason: str, retry_after: int) -> None:
        if self._ticker is None:  # A refused handshake can't carry a reason.
            await self._accept()
        await self.close_with_notice(code, reason, retry_after)

    async def _turn_away(self, code: int, kind: str, **details: object) -> None:
        """Send one signal, which the page acts on, and close."""
        await self._accept()
        await self.signal(kind, **details)
        await self.close_quietly(code, kind)

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            with suppress(DatabaseDown):
                await self.tick()

    async def _keep_pulsing(self) -> None:
        await self._pulse.run(self.signal, must_answer=self.must_answer)
        await self.close_quietly(SILENT, "The page has stopped answering.")

    async def _clean_up(self) -> None:
        self._is_open = False
        self.process.service(_OpenSockets).discard(self)
        for task in filter(None, (self._ticker, self._pulser)):
            task.cancel()
        try:
            if self._connection:
                last_sign_at = self._pulse.last_sign_at if self._pulser else None
                await self.process.presence.close(self._connection, last_sign_at)
        finally:  # Daphne cancels a consumer that takes long to end.
            if self._ticker:
                with suppress(DatabaseDown):
                    await self.closed()


class _OpenSockets:
    """This process's sockets: players' to close when a session changes, and some to count."""

    def __init__(self, process: Process) -> None:
        self._of_players: set[Socket] = set()
        # A socket with no Connection row is counted here, under its player's id or its address.
        self._counted_under: dict[Socket, int | str] = {}
        self._counts: Counter[int | str] = Counter()
        self._database = process.database
        process.hub.subscribe(SESSIONS_TOPIC, self._close_sockets_of)
        self._checking = asyncio.create_task(every(TICK_SECONDS, self._check_sessions))

    def add(self, socket: Socket) -> None:
        if socket.player is None:
            address = (socket.scope.get("client") or [""])[0]
            self._count(socket, address, SOCKETS_PER_ADDRESS * settings.TILEDECK_LIMIT_FACTOR)
            return
        if not socket.has_presence:
            self._count(socket, socket.player.pk, SOCKETS_PER_PLAYER)
        self._of_players.add(socket)

    def discard(self, socket: Socket) -> None:
        self._of_players.discard(socket)
        if (key := self._counted_under.pop(socket, None)) is not None:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]

    def _count(self, socket: Socket, key: int | str, most: int) -> None:
        if self._counts[key] >= most:
            raise _TooManySockets
        self._counted_under[socket] = key
        self._counts[key] += 1

    async def _check_sessions(self) -> None:
        """News can be lost, and a command such as `changepassword` sends none."""
        players = [socket.player for socket in self._of_players if socket.player]
        if players:
            with suppress(DatabaseDown):
                for player in await self._database.call(changed_since_loaded, players):
                    await self._close_sockets_of(str(player.pk))

    async def _close_sockets_of(self, player_id: str) -> None:
        for socket in tuple(self._of_players):
            if socket.player and str(socket.player.pk) == player_id:
                await socket.close_quietly(SESSION_CHANGED, "Your session has changed.")


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
