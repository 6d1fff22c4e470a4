"""The threads that answer requests.

Each kind of request has its own pool, so that a slow kind can't delay the others. Passwords are
slow to hash by design, uploads wait for their games to be replayed, questions to the coach wait
for a search, and posts wait whenever the database is locked.
"""

import re
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from config.server.health import HEALTH_PATHS

# SQLite has one writer at a time, and those who wait for it sleep and retry in no order. If solo
# moves had more than one thread, a large race could keep live matches waiting for seconds.
POOL_SIZES = {
    "pages": 6,
    "posts": 6,
    "passwords": 2,
    "uploads": 2,
    "health": 2,
    "sqlite_moves": 1,
    # One more than may wait for `workers.advice`, so that the rest hear at once that it is busy.
    "coach": 7,
}

_IS_SQLITE = connection.vendor == "sqlite"
_TAKES_PASSWORD = re.compile(r"/accounts/(?!logout/)|/admin/(login|.*password)")
_WAITS_FOR_COACH = re.compile(r"/analysis/|/play/coach/|/mistakes/\d+/$")


def _shorten_lock_wait() -> None:
    """A page waits only a second for SQLite's lock, since what it writes can be left for later."""
    if _IS_SQLITE:
        shared = connection.settings_dict
        connection.settings_dict = shared | {"OPTIONS": shared["OPTIONS"] | {"timeout": 1}}


_pools = {
    kind: ThreadPoolExecutor(size, kind, _shorten_lock_wait if kind == "pages" else None)
    for kind, size in POOL_SIZES.items()
}


def pool_for(method: str, path: str) -> ThreadPoolExecutor:
    if path in HEALTH_PATHS:
        return _pools["health"]
    if _WAITS_FOR_COACH.match(path):
        return _pools["coach"]
    if method in ("GET", "HEAD"):
        return _pools["pages"]
    if path == "/play/" and _IS_SQLITE:
        return _pools["sqlite_moves"]
    if path == "/play/upload/":
        return _pools["uploads"]
    return _pools["passwords" if _TAKES_PASSWORD.match(path) else "posts"]
