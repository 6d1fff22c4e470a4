"""The process of `tiledeck serve`: its port, its limit on open files and its shutdown."""

import errno
import gc
import multiprocessing
import os
import resource
import signal
import socket
import threading
from contextlib import suppress

from config.overrides.daphne_server import SHUTDOWN_STEP_SECONDS, SiteServer
from config.setup.environment import SetupError


def listen(host: str, port: int) -> socket.socket:
    """Take the port here, since Daphne only logs a failure and then exits with success."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OverflowError:
        raise SetupError(f"a port is a number from 0 to 65535, not {port}.") from None
    except (OSError, TypeError) as error:  # TypeError is for a name that can't be encoded.
        raise SetupError(_advice(getattr(error, "errno", None) or 0, host, port)) from None
    listener.setblocking(False)
    return listener


def _advice(code: int, host: str, port: int) -> str:
    if code == errno.EADDRINUSE:
        return f"port {port} is already in use. Choose another with --port, or PORT= for make."
    if code <= 0 or code == errno.EADDRNOTAVAIL:  # A failed look-up has a negative code.
        return f"--host takes an address of this machine with no port, or 0.0.0.0, not {host!r}."
    return f"can't listen on {host}:{port} ({os.strerror(code)})."


def run(server: SiteServer) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    _allow_many_sockets()
    # A script's background job starts with SIGINT ignored, and Twisted would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # What is loaded by now lasts for good, so the garbage collector needn't look at it again.
    gc.collect()
    gc.freeze()
    # With the default of 700, a busy server often pauses for tens of milliseconds to collect.
    gc.set_threshold(20_000)
    server.run()
    # At exit, Python would wait for every bot's search and for any thread that is stuck.
    for worker in multiprocessing.active_children():
        worker.kill()
    watchdog = threading.Timer(SHUTDOWN_STEP_SECONDS, os._exit, [0])
    watchdog.daemon = True
    watchdog.start()


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be reached at 500 matches."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
