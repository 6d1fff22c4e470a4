"""Daphne, as `tiledeck serve` runs it."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from daphne.http_protocol import WebRequest
from daphne.server import Server
from twisted.internet.defer import Deferred

from config.overrides.request_limits import LimitedFactory

_MAX_SOCKET_FRAME = 4096
# Autobahn applies this limit to what we send too, so it is large. `Socket` caps input at 4 KB.
_MAX_SOCKET_MESSAGE = 256 * 1024
_MAX_UNSENT = 1024 * 1024  # bytes that wait for a client who isn't reading
SHUTDOWN_STEP_SECONDS = 3

Tasks = list[asyncio.Task[None]]


class SiteServer(Server):  # type: ignore[misc]
    """A server on a socket that is already listening."""

    def __init__(
        self, application: Any, listener: socket.socket, on_ready: Callable[[], Tasks]
    ) -> None:
        """`on_ready` returns the tasks that it has started, which end with the server."""
        super().__init__(
            application,
            endpoints=["adopted"],
            ready_callable=self._ready,
            server_name="",  # No Server header, which nobody needs.
            # A phone that has lost its signal shows as gone within twenty seconds or so.
            ping_interval=10,
            ping_timeout=10,
            websocket_max_message_size=_MAX_SOCKET_MESSAGE,
            websocket_max_frame_size=_MAX_SOCKET_FRAME,
        )
        # Daphne insists on an endpoint, but its strings can't name an open IPv6 socket.
        self.endpoints: list[str] = []
        self._listener = listener
        self._on_ready = on_ready
        self._tasks: Tasks = []

    def _ready(self) -> None:
        from twisted.internet import reactor

        # Autobahn would drop a socket that breaks a limit, and send no close code. The second
        # option is Daphne's own, which this call would otherwise reset.
        self.ws_factory.setProtocolOptions(failByDrop=False, allowNullOrigin=True)
        factory = LimitedFactory(self)
        self._port = reactor.adoptStreamPort(
            self._listener.fileno(), self._listener.family, factory
        )
        self._listener.close()
        # Wait for Twisted to install its signal handlers. Until then, SIGTERM would kill at once.
        reactor.callWhenRunning(lambda: self._tasks.extend(self._on_ready()))

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        # Daphne would drop the reason of a close.
        if (reason := message.get("reason")) and protocol.state == protocol.STATE_OPEN:
            protocol.sendClose(message.get("code", 1000), reason)
            return
        # An error from one closing socket would stop a broadcast before it reached the rest.
        with suppress(Disconnected):
            await super().handle_reply(protocol, message)
        if message["type"] == "websocket.send" and protocol.state == protocol.STATE_OPEN:
            _flush(protocol.transport)
            if _unsent(protocol.transport) > _MAX_UNSENT:
                protocol.dropConnection(abort=True)

    def kill_all_applications(self) -> Deferred[None]:
        # Daphne's version raises an error if any connection's application has already ended.
        return Deferred.fromFuture(asyncio.ensure_future(self._finish_work()))

    async def _finish_work(self) -> None:
        """Take no new connections, answer the current requests, then end every other task."""
        self._port.stopListening()
        if requests := self._applications(WebRequest):
            await asyncio.wait(requests, timeout=SHUTDOWN_STEP_SECONDS)
        # These go first, since they cancel their own subtasks, which mustn't be cancelled twice.
        await _cancel({*self._applications(object), *self._tasks})
        await _cancel(asyncio.all_tasks() - {asyncio.current_task()})

    def _applications(self, kind: type) -> set[asyncio.Task[Any]]:
        return {
            task
            for protocol, details in self.connections.items()
            if isinstance(protocol, kind) and (task := details.get("application_instance"))
        }


def _flush(transport: Any) -> None:
    """Send now. Twisted would wait for the loop's next turn, after the next snapshot is drawn.

    Twisted still deals with anything that this leaves unsent, and with any error.
    """
    if not transport.disconnecting:  # Only the reactor may finish a close.
        transport.doWrite()


def _unsent(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


async def _cancel(tasks: set[asyncio.Task[Any]]) -> None:
    for task in tasks:
        if not task.cancelling():
            task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=SHUTDOWN_STEP_SECONDS)
