"""The threads that answer requests.

Each kind of request has its own pool, so that a slow kind can't delay the others. Passwords are
slow to hash by design, uploads wait for their games to be replayed, questions to the coach wait
for a search, and posts wait whenever the database is locked.
"""

import re
from concurrent.futures import Executor, ThreadPoolExecutor

from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection

from config.server.health import HEALTH_PATHS
from games.realtime.process import this_process

POOL_SIZES = {
    "pages": 6,
    "posts": 6,
    "passwords": 2,
    "uploads": 2,
    "health": 2,
    # One more than may wait for `workers.advice`, so that the rest hear at once that it is busy.
    "coach": 7,
}

_IS_SQLITE = connection.vendor == "sqlite"
_TAKES_PASSWORD = re.compile(r"/accounts/(?!logout/)|/admin/(login|.*password)")
_WAITS_FOR_COACH = re.compile(r"/analysis/|/play/coach/|/mistakes/\d+/$")

if _IS_SQLITE:
    # Its connections never go stale, and Django would close one that is in a shared transaction.
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_old_connections)


def _shorten_lock_wait() -> None:
    """A page waits only a second for SQLite's lock, since what it writes can be left for later."""
    if _IS_SQLITE:
        shared = connection.settings_dict
        connection.settings_dict = shared | {"OPTIONS": shared["OPTIONS"] | {"timeout": 1}}


_pools = {
    kind: ThreadPoolExecutor(size, kind, _shorten_lock_wait if kind == "pages" else None)
    for kind, size in POOL_SIZES.items()
}


def pool_for(method: str, path: str) -> Executor:
    if path in HEALTH_PATHS:
        return _pools["health"]
    if _WAITS_FOR_COACH.match(path):
        return _pools["coach"]
    if method in ("GET", "HEAD"):
        return _pools["pages"]
    if path == "/play/" and _IS_SQLITE:
        return this_process().shared_commit.moves
    if path == "/play/upload/":
        return _pools["uploads"]
    return _pools["passwords" if _TAKES_PASSWORD.match(path) else "posts"]
