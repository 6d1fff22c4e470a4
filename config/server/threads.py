"""The threads that answer requests.

Each kind of request has a pool of its own, so that a kind that is held up holds up no other:
passwords are slow to hash by design, and posts wait whenever the database is locked.
"""

import re
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from config.server.health import HEALTH_PATHS

POOL_SIZES = {"pages": 6, "posts": 6, "passwords": 2, "health": 2}
# SQLite has one writer at a time, and its waiters sleep and retry in no order. With more threads,
# a crowd's moves would keep the lock from each other and from live matches for seconds.
_MOVE_THREADS_ON_SQLITE = 1

_MOVES_PATH = "/play/"
_TAKES_PASSWORD = re.compile(r"/accounts/(?!logout/)|/admin/(login|.*password)")
_PAGE_LOCK_WAIT = 1  # second


class RequestThreads:
    def __init__(self) -> None:
        self._pools = {
            kind: ThreadPoolExecutor(size, kind, _shorten_lock_wait if kind == "pages" else None)
            for kind, size in POOL_SIZES.items()
        }
        is_sqlite = connection.vendor == "sqlite"
        self._pools["moves"] = (
            ThreadPoolExecutor(_MOVE_THREADS_ON_SQLITE, "moves")
            if is_sqlite
            else self._pools["posts"]
        )

    def pool_for(self, method: str, path: str) -> ThreadPoolExecutor:
        if path in HEALTH_PATHS:
            return self._pools["health"]
        if method in ("GET", "HEAD"):
            return self._pools["pages"]
        if path == _MOVES_PATH:
            return self._pools["moves"]
        return self._pools["passwords" if _TAKES_PASSWORD.match(path) else "posts"]


def _shorten_lock_wait() -> None:
    """A page writes only what can be left for later, such as the renewal of a session."""
    if connection.vendor == "sqlite":
        shared = connection.settings_dict
        options = shared["OPTIONS"] | {"timeout": _PAGE_LOCK_WAIT}
        connection.settings_dict = shared | {"OPTIONS": options}
