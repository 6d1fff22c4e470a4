"""Daphne, as `tiledeck serve` runs it."""

import errno
import socket
from collections.abc import Callable

from daphne.server import Server

from config import background
from config.environment import SetupError

_MAX_SOCKET_MESSAGE = 4096


def listen(host: str, port: int) -> socket.socket:
    """Take the port here, since Daphne only logs a failure and then exits with success."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OverflowError:
        raise SetupError(f"a port is a number from 0 to 65535, not {port}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"port {port} is already in use. Choose another with --port, or PORT= for make."
            ) from None
        raise SetupError(f"can't listen on {host}:{port} ({error.strerror}).") from None
    listener.setblocking(False)
    return listener


class _Server(Server):  # type: ignore[misc]
    """A server on a socket that is already listening."""

    def __init__(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        from config.asgi import application

        super().__init__(
            application,
            endpoints=["adopted"],
            ready_callable=self._ready,
            websocket_max_message_size=_MAX_SOCKET_MESSAGE,
            websocket_max_frame_size=_MAX_SOCKET_MESSAGE,
        )
        # Daphne insists on an endpoint, but its strings can't name an open IPv6 socket.
        self.endpoints: list[str] = []
        self._listener = listener
        self._on_ready = on_ready

    def _ready(self) -> None:
        from twisted.internet import reactor

        reactor.adoptStreamPort(self._listener.fileno(), self._listener.family, self.http_factory)
        self._listener.close()
        background.start()
        self._on_ready()


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    _Server(listener, on_ready).run()
