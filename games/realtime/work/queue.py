"""The one queue for jobs of every kind. The database decides which server does which job."""

import secrets
from collections import Counter
from datetime import datetime

from django.apps import apps
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from games.realtime.database import poll
from games.realtime.work.jobs import LEASE, Job

_MOST_TRIES = 5
_CANDIDATES = 10
"""More than one, since another server may claim the first."""


def waiting_before(job: Job) -> int:
    """How many jobs are under way, or will be claimed before this one."""
    now = timezone.now()
    waiting, own = _unclaimed_in_order(now), (type(job), job.pk)
    if own not in waiting:
        return 0
    under_way = sum(_pending(kind).filter(claimed_until__gt=now).count() for kind in _kinds())
    return under_way + waiting.index(own)


def claim_next() -> Job | None:
    if not _is_any_pending():
        return None
    now = timezone.now()
    for kind, pk in _unclaimed_in_order(now) or _newest_that_can_wait(now):
        free, claim = _pending(kind).filter(pk=pk, claimed_until__lte=now), secrets.token_hex(16)
        taken = free.filter(tries__lt=_MOST_TRIES).update(
            claim=claim, claimed_until=now + LEASE, tries=F("tries") + 1
        )
        if taken:
            return _pending(kind).filter(pk=pk, claim=claim).first()
        # A job that fails every time must not occupy a worker for ever.
        free.filter(tries__gte=_MOST_TRIES).update(status=Job.Status.FAILED, claim="")
    return None


def _is_any_pending() -> bool:
    """It is plain SQL, since an idle server asks twice a second."""
    tables = [kind._meta.db_table for kind in _kinds() + _kinds(can_wait=True)]
    queries = (f"SELECT 1 FROM {table} WHERE status = '{Job.Status.PENDING}'" for table in tables)
    return bool(poll(f"{' UNION ALL '.join(queries)} LIMIT 1"))


def _unclaimed_in_order(now: datetime) -> list[tuple[type[Job], int]]:
    """Each player's oldest job, then each player's second, and so on.

    Whoever was served last goes last, so that nobody waits behind all of another player's jobs.
    """
    waiting = [
        (requested_at, player, kind, pk)
        for kind in _kinds()
        for requested_at, player, pk in _pending(kind)
        .filter(claimed_until__lte=now)
        .order_by("requested_at", "pk")
        .values_list("requested_at", kind.requester, "pk")
    ]
    if not waiting:
        return []
    served_at = _last_served({player for _, player, _, _ in waiting})
    counted: Counter[int] = Counter()
    sort_keys = {}
    for _, player, kind, pk in sorted(waiting, key=lambda row: row[0]):
        counted[player] += 1
        sort_keys[kind, pk] = counted[player], served_at.get(player, 0)
    return sorted(sort_keys, key=sort_keys.__getitem__)


def _newest_that_can_wait(now: datetime) -> list[tuple[type[Job], int]]:
    """The newest go first, so that a backlog delays nothing that has just happened."""
    return [
        (kind, pk)
        for kind in _kinds(can_wait=True)
        for pk in _pending(kind)
        .filter(claimed_until__lte=now)
        .order_by("-requested_at")
        .values_list("pk", flat=True)[:_CANDIDATES]
    ]


def _last_served(players: set[int]) -> dict[int, float]:
    served_at: dict[int, float] = {}
    for kind in _kinds():
        served = kind._default_manager.exclude(claim="").annotate(asked_by=kind.requester)
        by_player = served.filter(asked_by__in=players).values_list("asked_by")
        for player, moment in by_player.annotate(Max("claimed_until")):
            if moment:
                served_at[player] = max(moment.timestamp(), served_at.get(player, 0))
    return served_at


def _kinds(can_wait: bool = False) -> list[type[Job]]:
    kinds = [model for model in apps.get_models() if issubclass(model, Job)]
    return [kind for kind in kinds if kind.can_wait == can_wait]


def _pending(kind: type[Job]) -> QuerySet[Job]:
    return kind._default_manager.filter(status=Job.Status.PENDING)
