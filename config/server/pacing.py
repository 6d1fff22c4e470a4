"""Spreads out the costly requests from one address, so that they can't hold up live matches.

A rate limit bounds how many there are, but lets them all come in the same second.
"""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings

from accounts.security.limits import counted_address

_COSTLY = {
    "POST": re.compile(r"/accounts/delete/|/practise/.+|/replays/.+/play/"),
    "GET": re.compile(
        r"/profile/export/|/\w+/\w+/log/|/races/\w+/results\.\w+|/clubs/.+/spreadsheet/"
    ),
}
_QUICK_SECONDS = 0.01
"""No pause follows a request this quick, so that a school class at one address needn't queue."""
_PAUSE_PER_SECOND_OF_WORK = 30
_LONGEST_PAUSE_SECONDS = 0.75

_locks: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()


def is_costly(method: str, path: str) -> bool:
    paths = _COSTLY.get("GET" if method == "HEAD" else method)
    return bool(paths and paths.fullmatch(path))


@asynccontextmanager
async def turn(scope: dict[str, Any]) -> AsyncIterator[None]:
    """Wait for the address's earlier costly requests, and for the pause after the last.

    The pause follows the reply, so a request that comes alone isn't delayed.
    """
    if not is_costly(scope["method"], scope["path"]):
        yield
        return
    host, _ = scope.get("client") or ("", 0)
    lock = _locks.setdefault(counted_address(host), asyncio.Lock())
    await lock.acquire()
    began = time.monotonic()
    try:
        yield
    finally:
        asyncio.get_running_loop().call_later(_pause(time.monotonic() - began), lock.release)


def _pause(seconds_of_work: float) -> float:
    pause = _PAUSE_PER_SECOND_OF_WORK * max(0, seconds_of_work - _QUICK_SECONDS)
    return min(pause, _LONGEST_PAUSE_SECONDS) / settings.TILEDECK_LIMIT_FACTOR
