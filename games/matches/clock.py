"""The site's clock: Unix time in milliseconds, less all the time that the site was down.

Every running server beats the one Heartbeat row. A gap between beats is an outage, of the
servers or of the database, and this clock stands still through it. Since all of a match's times
are by this clock, an outage is charged to nobody without a write to any match.
"""

import time
from typing import NamedTuple

from games.matches.models import Heartbeat

BEAT_SECONDS = 0.5
OUTAGE_MS = 2_000
"""A longer gap between two beats is an outage."""

_RESTART_MS = 1_000
"""The same, for a process that has just started or got its database back."""


class _Beat(NamedTuple):
    at: int
    downtime: int

    def is_fresh(self, wall: int) -> bool:
        return abs(wall - self.at) <= OUTAGE_MS

    def read(self, wall: int) -> int:
        return (wall if self.is_fresh(wall) else self.at) - self.downtime


_last: _Beat | None = None
_is_beating = False


def _wall() -> int:
    return time.time_ns() // 1_000_000


def _stored() -> _Beat | None:
    row = Heartbeat.objects.filter(pk=1).values_list("beat_at", "downtime").first()
    return _Beat(*row) if row else None


def now() -> int:
    """It queries only when this process has no fresh beat, which alone rules out an outage."""
    wall = _wall()
    last = _last if _last and _last.is_fresh(wall) else _stored()
    return last.read(wall) if last else wall


def glance() -> int:
    """The time as this process last knew it, with no query: for showing, never for ruling."""
    return _last.read(_wall()) if _last else _wall()


def is_stopped() -> bool:
    """Whether this process has lost the database."""
    return _last is not None and not _last.is_fresh(_wall())


def beat() -> None:
    global _last, _is_beating
    longest_gap = OUTAGE_MS if _is_beating else _RESTART_MS
    _is_beating = False
    while True:
        last, wall = _stored(), _wall()
        if last is None:
            Heartbeat.objects.get_or_create(pk=1, defaults={"beat_at": wall})
            continue
        gap = wall - last.at
        new = _Beat(wall, last.downtime + (gap if abs(gap) > longest_gap else 0))
        # Of several servers that return together, only one may add the outage.
        unchanged = Heartbeat.objects.filter(pk=1, beat_at=last.at)
        if unchanged.update(beat_at=new.at, downtime=new.downtime):
            _last, _is_beating = new, True
            return
