"""Reviews that wait for a worker, of runs and matches alike. The database decides who does which.

A worker's claim lasts a few seconds and is renewed as it goes. Each write names the claim, so a
worker whose claim has lapsed can't overwrite the next worker's results.
"""

import secrets
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db.models import F, Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.security.limits import Limit
from games.matches.models import Seat
from games.records.models import MatchReview, Review
from games.records.models.queued import QueuedReview
from games.solo.models import Run

LEASE = timedelta(seconds=10)

_REVIEWS = Limit("reviews", count=30, seconds=3600, message=gettext_lazy("Too many reviews."))
_MOST_TRIES = 5

_Kind = type[QueuedReview]
_KINDS: tuple[_Kind, ...] = (Review, MatchReview)
_R = TypeVar("_R", bound=QueuedReview)
_Status = QueuedReview.Status


class ClaimLost(Exception):
    """Another worker has taken the review over, or it has been deleted."""


def ask_for(run: Run) -> Review:
    return _ask_for(Review, run.player_id, run=run)


def ask_for_seat(seat: Seat) -> MatchReview:
    assert seat.player_id, "Only a person asks for a review."
    return _ask_for(MatchReview, seat.player_id, seat=seat)


def _ask_for(kind: type[_R], player_id: int, **fields: Any) -> _R:
    """Queue a review. Asking for one that is done or under way costs nothing."""
    same = kind._default_manager.filter(**fields)
    if review := same.exclude(status=_Status.FAILED).first():
        return review
    _REVIEWS.spend(player_id)
    failed = same.filter(status=_Status.FAILED)
    failed.update(status=_Status.PENDING, tries=0, requested_at=timezone.now())
    return same.get_or_create(**fields)[0]


def waiting_before(review: QueuedReview) -> int:
    """The reviews that are under way, and those that will be claimed before this one."""
    now = timezone.now()
    waiting, own = _in_turn(now), (type(review), review.pk)
    if own not in waiting:
        return 0
    under_way = sum(_pending(kind).filter(claimed_until__gt=now).count() for kind in _KINDS)
    return under_way + waiting.index(own)


def claim_next() -> QueuedReview | None:
    """The review whose turn it is, with its run or match."""
    now = timezone.now()
    for kind, pk in _in_turn(now):
        free, claim = _pending(kind).filter(pk=pk, claimed_until__lte=now), secrets.token_hex(16)
        taken = free.filter(tries__lt=_MOST_TRIES).update(
            claim=claim, claimed_until=now + LEASE, tries=F("tries") + 1
        )
        if taken:
            return _pending(kind).select_related(kind.subject).filter(pk=pk, claim=claim).first()
        # A review that fails every time must not occupy a worker for ever.
        free.filter(tries__gte=_MOST_TRIES).update(status=_Status.FAILED, claim="")
    return None


def renew(review: QueuedReview) -> None:
    _write(review)


def release(review: QueuedReview) -> None:
    """Let the next worker try at once."""
    _held(review).update(claim="", claimed_until=timezone.now())


def begin(review: QueuedReview, chunks: Sequence[Any]) -> None:
    """Record the size of the work. What was done of the same plan before a restart stands."""
    size = review.size_of(chunks)
    if any(getattr(review, field) != value for field, value in size.items()):
        blank = review._meta.get_field("findings").get_default()
        _write(review, chunks_done=0, findings=blank, **size)


def add_chunk(review: QueuedReview, found: Sequence[Any]) -> None:
    findings = review.findings_with(found)
    _write(review, chunks_done=review.chunks_done + 1, findings=findings, tries=0)


def finish(review: QueuedReview) -> None:
    _write(review, status=_Status.DONE, findings=review.final_findings())


def _in_turn(now: datetime) -> list[tuple[_Kind, int]]:
    """The unclaimed reviews: each player's oldest, then each player's second, and so on.

    Whoever last had a worker goes last, so that nobody waits behind all of another's reviews.
    """
    waiting = [
        (requested_at, player, kind, pk)
        for kind in _KINDS
        for requested_at, player, pk in _pending(kind)
        .filter(claimed_until__lte=now)
        .order_by("requested_at", "pk")
        .values_list("requested_at", kind.player_path, "pk")
    ]
    if not waiting:
        return []
    served_at = _last_served({player for _, player, _, _ in waiting})
    counted: Counter[int] = Counter()
    places = {}
    for _, player, kind, pk in sorted(waiting, key=lambda row: row[0]):
        counted[player] += 1
        places[kind, pk] = counted[player], served_at.get(player, 0)
    return sorted(places, key=places.__getitem__)


def _last_served(players: set[int]) -> dict[int, float]:
    served_at: dict[int, float] = {}
    for kind in _KINDS:
        served = kind._default_manager.filter(**{f"{kind.player_path}__in": players})
        latest = served.exclude(claim="").values_list(kind.player_path)
        for player, moment in latest.annotate(Max("claimed_until")):
            served_at[player] = max(moment.timestamp(), served_at.get(player, 0))
    return served_at


def _pending(kind: _Kind) -> QuerySet[QueuedReview]:
    return kind._default_manager.filter(status=_Status.PENDING)


def _held(review: QueuedReview) -> QuerySet[QueuedReview]:
    return _pending(type(review)).filter(pk=review.pk, claim=review.claim)


def _write(review: QueuedReview, **fields: Any) -> None:
    if not _held(review).update(claimed_until=timezone.now() + LEASE, **fields):
        raise ClaimLost
    vars(review).update(fields)
