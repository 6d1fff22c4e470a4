"""The base class of every socket on the site.

A page adds these parameters to a socket's address. A program may leave them all out.

- `language`: the socket speaks the page's language.
- `release`: if this server runs another release, it says which and closes the socket.
- `player=needed`: if nobody is logged in, the server says so and closes the socket.
- `clock`: the server sends a message every second. See pulse.py.
"""

import asyncio
import json
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.utils.translation import activate, gettext, gettext_lazy

from accounts.languages import is_offered
from accounts.models import Player
from accounts.security.cookies import session_key_in
from accounts.sessions import player_of
from games.realtime import presence
from games.realtime.database import DatabaseDown
from games.realtime.models import Connection
from games.realtime.process import Process, this_process
from games.realtime.release import current_release
from games.realtime.sockets import handshake, limits
from games.realtime.sockets.pulse import Pulse
from games.realtime.sockets.sessions import SessionWatcher

_TICK_SECONDS = 5
_ENCODER = DjangoJSONEncoder()

# Close codes
MALFORMED = 4400
SESSION_CHANGED = 4401
SILENT = 4408
OTHER_RELEASE = 4409
TOO_MANY = 4429
UNAVAILABLE = 4503

DATABASE_DOWN = gettext_lazy(
    "The site can’t save just now. Nothing is lost, and the clocks are stopped."
)


class Socket(AsyncWebsocketConsumer):
    """Checks the handshake, applies the limits, records presence and sends a regular tick.

    A subclass fills in `admit`, `opened`, `received` and `closed`.
    """

    player: Player | None = None
    topic = ""
    """The page or game that the player is present at. `admit` may set it."""
    language: str
    """It is active in the socket's own methods. Any other task that renders must activate it."""
    needs_player = False
    """Whether visitors are refused. If so, a socket with no session cookie costs no query."""
    has_presence = True
    """Whether a player's socket is stored as a Connection."""
    must_answer = False
    """Whether a page with a clock is pinged, and closed if it falls silent. `admit` may set it."""

    _is_open = False
    _was_opened = False
    """Whether `opened` has been called, so that `closed` must be."""
    _connection: Connection | None = None

    @property
    def process(self) -> Process:
        return this_process()

    def admit(self) -> bool:
        """Whether `self.player` may connect. It runs on a database thread."""
        raise NotImplementedError

    async def opened(self) -> None:
        """Subscribe, and send the first snapshot."""

    async def received(self, message: dict[str, Any]) -> None:
        """Handle a JSON object from the browser. The next is not read until this returns."""
        await self.signal("refused", reason="This socket takes no messages.")

    async def closed(self) -> None:
        """Undo `opened`, which may have got only part of the way."""

    async def tick(self) -> None:
        """Called every few seconds. It must send something, or the page drops the socket."""
        await self.signal("tick")

    async def sync(self) -> None:
        """The page has slept or been cut off, so its clocks may be wrong. Send it the time."""
        await self.tick()

    async def send_text(self, text: str) -> None:
        if self._is_open:
            await self.send(text)

    async def signal(self, kind: str, **details: object) -> None:
        """Send a JSON message. Everything else that a socket sends is HTML."""
        await self.send_text(_ENCODER.encode({"type": kind, **details}))

    def refund(self, share: float) -> None:
        """Give back this share of what the current message took from the socket's allowance."""
        self._allowance.left += share

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop gives each socket a channel, which the hub makes needless, and
        # switches to a thread before each message. docs/performance.md has what this saves.
        self.scope, self.base_send = scope, send
        self.query = dict(parse_qsl(scope["query_string"].decode("latin1")))
        self._on_close = ExitStack()
        self._allowance = limits.MessageAllowance()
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
        except limits.TooManySockets:
            reason = gettext(
                "Too many pages of this site are open. Close one, and try again in 10 seconds."
            )
            await self._close_with(TOO_MANY, "closing", reason=reason, retry_after=10)
        except DatabaseDown:
            await self._close_with(UNAVAILABLE, "closing", reason=DATABASE_DOWN, retry_after=1)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_open:
            return
        if not self._allowance.spend():
            reason = gettext("Too many messages. Try again in 5 seconds.")
            await self._close_with(TOO_MANY, "closing", reason=reason, retry_after=5)
        elif text_data is None or len(text_data.encode()) > limits.MAX_MESSAGE_BYTES:
            reason = gettext("A message is text of at most 4 KB.")
            await self._close_with(MALFORMED, "closing", reason=reason, retry_after=1)
        elif isinstance(message := _parsed(text_data), dict):
            try:
                with self._pulse.handling_message():
                    await self._handle(message)
            except DatabaseDown:
                await self._close_with(UNAVAILABLE, "closing", reason=DATABASE_DOWN, retry_after=1)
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
        # This comes first, so that a page of another release never counts as present.
        if is_ours and self.query.get("release", current_release()) != current_release():
            await self._close_with(OTHER_RELEASE, "release", release=current_release())
            return
        try:
            is_admitted = is_ours and await self._is_admitted()
        finally:  # A refusal must be in the player's language too.
            self.language = self.query.get("language", "")
            if not is_offered(self.language):
                self.language = handshake.language_of(self.scope, self.player)
            activate(self.language)
        if is_ours and self.player is None and self.query.get("player") == "needed":
            await self._close_with(SESSION_CHANGED, "logged_out")
            return
        if not is_admitted:
            await self.close()
            return
        self._register()
        await self._accept()
        self._pulse = Pulse(self.process.clock.now_for_display)
        self._on_close.callback(asyncio.create_task(self._keep_ticking()).cancel)
        self._was_opened = True
        await self.opened()
        if "clock" in self.query:
            self._on_close.callback(asyncio.create_task(self._keep_pulsing()).cancel)

    async def _is_admitted(self) -> bool:
        # An old page reloads once it is refused, with the help of config/pages/old_pages.py.
        if handshake.is_from_old_page(self.scope, self.query):
            return False
        cookies = handshake.cookies_of(self.scope)
        if self.needs_player and not session_key_in(cookies):
            return False
        if not await self.process.database.call(self._identify_and_admit, cookies):
            return False
        if self.player and self.has_presence:
            connection = self.process.presence.new_connection(self.player.pk, self.topic)
            await self.process.writes.call(self._store, connection)
        return True

    def _identify_and_admit(self, cookies: dict[str, str]) -> bool:
        # Channels' middleware would switch threads three times, and keep the session in memory.
        self.player = player_of(cookies)
        return bool(self.player or not self.needs_player) and self.admit()

    def _store(self, connection: Connection) -> None:
        others = Connection.objects.filter(player_id=connection.player_id)
        if others.count() >= limits.SOCKETS_PER_PLAYER:
            raise limits.TooManySockets
        self._connection = connection  # Before it is stored, so that it is deleted in any case.
        presence.store(connection)

    def _register(self) -> None:
        if self.player is None:
            most = limits.SOCKETS_PER_ADDRESS * settings.TILEDECK_LIMIT_FACTOR
            self._on_close.enter_context(limits.counted(handshake.address_of(self.scope), most))
            return
        if self._connection:
            self.process.presence.track(self._connection)
        else:
            self._on_close.enter_context(limits.counted(self.player.pk, limits.SOCKETS_PER_PLAYER))
        watcher = self.process.service(SessionWatcher)
        close = partial(self._close_quietly, SESSION_CHANGED, "Your session has changed.")
        watcher.players[close] = self.player
        self._on_close.callback(watcher.players.pop, close)

    async def _accept(self) -> None:
        await self.accept()
        self._is_open = True

    async def _close_with(self, code: int, kind: str, **details: object) -> None:
        """Send a last signal, which the page acts on. Some proxies drop the reason of a close."""
        if not self._was_opened:  # A refused handshake can't carry a message.
            await self._accept()
        await self.signal(kind, **details)
        await self._close_quietly(code, str(details.get("reason", kind)))

    async def _close_quietly(self, code: int, reason: str) -> None:
        """Close with no last signal, so the page shows nothing and connects again at once."""
        if self._is_open:
            self._is_open = False
            await self.close(code, reason)

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            with suppress(DatabaseDown):
                await self.tick()

    async def _keep_pulsing(self) -> None:
        await self._pulse.run(self.signal, must_answer=self.must_answer)
        await self._close_quietly(SILENT, "The page has stopped answering.")

    async def _clean_up(self) -> None:
        self._is_open = False
        self._on_close.close()
        try:
            if self._connection:
                last_heard_at = self._pulse.last_heard_at if self._was_opened else None
                await self.process.presence.close(self._connection, last_heard_at)
        finally:  # Daphne cancels a consumer that takes long to end.
            if self._was_opened:
                with suppress(DatabaseDown):
                    await self.closed()


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
