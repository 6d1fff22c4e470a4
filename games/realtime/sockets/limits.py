"""How many sockets one person may have open, and how much each may send."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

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


_counts: Counter[int | str] = Counter()


@contextmanager
def counted(owner: int | str, most: int) -> Iterator[None]:
    """Count a socket that has no Connection row, under its player's id or its visitor's address."""
    if _counts[owner] >= most:
        raise TooManySockets
    _counts[owner] += 1
    try:
        yield
    finally:
        _counts[owner] -= 1
        if not _counts[owner]:
            del _counts[owner]
