"""How many sockets one person may have open, and how much each may send."""

import time
from collections import Counter
from collections.abc import Hashable

from games.realtime.process import Process

MAX_MESSAGE_BYTES = 4096
BURST = 100
MESSAGES_PER_SECOND = 5

SOCKETS_PER_PLAYER = 20
SOCKETS_PER_ADDRESS = 200
"""For visitors. Each process counts for itself, and multiplies this by TILEDECK_LIMIT_FACTOR."""


class TooManySockets(Exception):
    pass


class MessageAllowance:
    """A token bucket: a socket may send BURST messages at once, and then MESSAGES_PER_SECOND."""

    def __init__(self) -> None:
        self.left, self._counted_at = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_PER_SECOND
        self.left, self._counted_at = min(BURST, self.left + earned) - 1, now
        return self.left >= 0


class SocketCounts:
    """Counts this process's sockets that have no Connection row to be counted by."""

    def __init__(self, process: Process) -> None:
        self._owners: dict[Hashable, int | str] = {}
        self._counts: Counter[int | str] = Counter()

    def add(self, socket: Hashable, owner: int | str, most: int) -> None:
        """The owner is a player's id or a visitor's address."""
        if self._counts[owner] >= most:
            raise TooManySockets
        self._owners[socket] = owner
        self._counts[owner] += 1

    def discard(self, socket: Hashable) -> None:
        if (owner := self._owners.pop(socket, None)) is not None:
            self._counts[owner] -= 1
            if not self._counts[owner]:
                del self._counts[owner]
