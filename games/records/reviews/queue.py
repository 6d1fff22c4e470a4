"""Reviews that wait for a worker. The database decides who works on which.

A worker's claim lasts a few seconds and is renewed as it goes. Each write names the claim, so a
worker whose claim has lapsed can't overwrite the next worker's results.
"""

import secrets
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F, Max, QuerySet
from django.utils import timezone

from accounts.limits import Limit
from games.bots.solo import coach
from games.records.models import Review
from games.records.models.reviews import dump_moments
from games.solo.models import Run

LEASE = timedelta(seconds=10)

_REVIEWS = Limit("reviews", count=30, seconds=3600, message="Too many reviews.")
_MOST_TRIES = 5


class ClaimLost(Exception):
    """Another worker has taken the review over, or its run has been deleted."""


def ask_for(run: Run) -> Review:
    """Queue a review. Asking for one that is done or under way costs nothing."""
    review = Review.objects.filter(run=run).first()
    if review and review.status != Review.Status.FAILED:
        return review
    _REVIEWS.spend(run.player_id)
    failed = Review.objects.filter(run=run, status=Review.Status.FAILED)
    failed.update(status=Review.Status.PENDING, tries=0, requested_at=timezone.now())
    return Review.objects.get_or_create(run=run)[0]


def waiting_before(review: Review) -> int:
    """The reviews that are under way, and those that will be claimed before this one."""
    now = timezone.now()
    waiting = _in_turn(now)
    if review.pk not in waiting:
        return 0
    return _pending().filter(claimed_until__gt=now).count() + waiting.index(review.pk)


def claim_next() -> Review | None:
    """The review whose turn it is, with its run."""
    now = timezone.now()
    free = _pending().filter(claimed_until__lte=now)
    for run_id in _in_turn(now):
        claim = secrets.token_hex(16)
        taken = free.filter(pk=run_id, tries__lt=_MOST_TRIES).update(
            claim=claim, claimed_until=now + LEASE, tries=F("tries") + 1
        )
        if taken:
            return Review.objects.select_related("run").filter(pk=run_id, claim=claim).first()
        # A review that fails every time must not occupy a worker for ever.
        free.filter(pk=run_id, tries__gte=_MOST_TRIES).update(status=Review.Status.FAILED, claim="")
    return None


def renew(review: Review) -> None:
    _write(review)


def release(review: Review) -> None:
    """Let the next worker try at once."""
    _pending().filter(pk=review.pk, claim=review.claim).update(
        claim="", claimed_until=timezone.now()
    )


def begin(review: Review, chunks: Sequence[coach.Chunk]) -> None:
    """Record the size of the work. What was done of the same plan before a restart stands."""
    size = {"chunks": len(chunks), "moves_searched": sum(map(len, chunks))}
    if size != {"chunks": review.chunks, "moves_searched": review.moves_searched}:
        _write(review, chunks_done=0, findings=dump_moments(), **size)


def add_chunk(review: Review, found: Sequence[coach.Moment]) -> None:
    findings = dump_moments([*review.moments, *found])
    _write(review, chunks_done=review.chunks_done + 1, findings=findings, tries=0)


def finish(review: Review) -> None:
    findings = dump_moments(coach.costliest(review.moments))
    _write(review, status=Review.Status.DONE, findings=findings)


def _in_turn(now: datetime) -> list[int]:
    """The unclaimed reviews: each player's oldest, then each player's second, and so on.

    Whoever last had a worker goes last, so that nobody waits behind all of another's reviews.
    """
    free = _pending().filter(claimed_until__lte=now).order_by("requested_at", "pk")
    waiting = list(free.values_list("pk", "run__player"))
    served = Review.objects.filter(run__player__in={player for _, player in waiting})
    latest = served.exclude(claim="").values_list("run__player").annotate(Max("claimed_until"))
    served_at = {player: moment.timestamp() for player, moment in latest}
    counted: Counter[int] = Counter()
    places = {}
    for run_id, player in waiting:
        counted[player] += 1
        places[run_id] = counted[player], served_at.get(player, 0)
    return sorted(places, key=places.__getitem__)


def _pending() -> QuerySet[Review]:
    return Review.objects.filter(status=Review.Status.PENDING)


def _write(review: Review, **fields: Any) -> None:
    held = _pending().filter(pk=review.pk, claim=review.claim)
    if not held.update(claimed_until=timezone.now() + LEASE, **fields):
        raise ClaimLost
    vars(review).update(fields)
