"""The site's clock: Unix time in milliseconds, less all the time that the site was down.

Every running server updates the one Heartbeat row. A gap between beats is an outage, of the
servers or of the database, and this clock stands still through it. So in a game that is timed
by this clock, an outage costs no player any time, and the game needs no write to allow for it.
"""

import time
from contextlib import nullcontext
from typing import NamedTuple

from django.db import connection, transaction

from games.realtime.database import update
from games.realtime.models import Heartbeat

BEAT_SECONDS = 0.5
OUTAGE_MS = 2_000
"""A longer gap between two beats is an outage."""

_OUTAGE_AFTER_RESTART_MS = 1_000
"""Replaces OUTAGE_MS after a restart or a failed beat, since an outage is then certain."""

_LOAD_BEAT = "SELECT beat_at, downtime FROM matches_heartbeat WHERE id = 1"
_SAVE_BEAT = (
    "UPDATE matches_heartbeat SET beat_at = %s, downtime = %s WHERE id = 1 AND beat_at = %s"
)


class _Beat(NamedTuple):
    at: int
    downtime: int

    def is_recent(self, unix_ms: int) -> bool:
        return abs(unix_ms - self.at) <= OUTAGE_MS

    def site_time(self, unix_ms: int) -> int:
        return (unix_ms if self.is_recent(unix_ms) else self.at) - self.downtime


class SiteClock:
    def __init__(self) -> None:
        self._last: _Beat | None = None
        self._last_beat_worked = False

    def now(self) -> int:
        """This needs a query, unless this process has recorded a heartbeat lately."""
        unix_ms, last = _unix_ms(), self._last
        if not (last and last.is_recent(unix_ms)):
            last = _stored_beat()
        return last.site_time(unix_ms) if last else unix_ms

    def now_for_display(self) -> int:
        """This needs no query, so the event loop can call it. It may miss a recent outage."""
        return self._last.site_time(_unix_ms()) if self._last else _unix_ms()

    def is_stopped(self) -> bool:
        """Whether this process has been unable to record a heartbeat for as long as an outage."""
        return self._last is not None and not self._last.is_recent(_unix_ms())

    def beat(self) -> None:
        """Record that the site is up, and add any gap since the last beat to its downtime."""
        longest_gap = OUTAGE_MS if self._last_beat_worked else _OUTAGE_AFTER_RESTART_MS
        self._last_beat_worked = False
        # On SQLite, take the write lock before reading the time. A clock that stood still during
        # the wait for it would otherwise jump ahead, and players would be charged for the wait.
        with transaction.atomic() if connection.vendor == "sqlite" else nullcontext():
            beat = _store_beat(longest_gap)
        self._last, self._last_beat_worked = beat, True


def _store_beat(longest_gap: int) -> _Beat:
    while True:
        last, unix_ms = _stored_beat(), _unix_ms()
        if last is None:
            Heartbeat.objects.get_or_create(pk=1, defaults={"beat_at": unix_ms})
            continue
        gap = unix_ms - last.at
        new = _Beat(unix_ms, last.downtime + (gap if abs(gap) > longest_gap else 0))
        # Of several servers that return together, only one may add the outage.
        if update(_SAVE_BEAT, *new, last.at):
            return new


def _unix_ms() -> int:
    return time.time_ns() // 1_000_000


def _stored_beat() -> _Beat | None:
    with connection.cursor() as cursor:
        cursor.execute(_LOAD_BEAT)
        row = cursor.fetchone()
    return _Beat(*row) if row else None
