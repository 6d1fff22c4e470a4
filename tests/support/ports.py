"""Loopback ports that no other test takes, even while the server on one is being restarted.

The system hands out ports from 32768 up, to anyone. Each process takes a block below those.
"""

import itertools
import socket
from contextlib import suppress
from functools import cache

_BLOCK_SIZE = 100
_BLOCKS = range(20_000, 32_000, _BLOCK_SIZE)


def free_port():
    _, ports = _own_block()
    for port in itertools.islice(ports, _BLOCK_SIZE):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("Every port of this process's block is in use.")


@cache
def _own_block():
    """A UDP socket on the block's first port reserves it for as long as this process lives."""
    reservation = socket.socket(type=socket.SOCK_DGRAM)
    for first in _BLOCKS:
        with suppress(OSError):
            reservation.bind(("127.0.0.1", first))
            return reservation, itertools.cycle(range(first, first + _BLOCK_SIZE))
    raise OSError("Every block of ports is reserved.")
