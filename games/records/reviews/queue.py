"""Reviews that wait for a worker. The database decides who works on which.

A worker's claim lasts a few seconds and is renewed as it goes. Each write names the claim, so a
worker that was taken for dead can't overwrite its successor.
"""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.limits import Limit
from games.bots.solo import coach
from games.records.models import Review
from games.records.models.reviews import dump_moments
from games.solo.models import Run

LEASE = timedelta(seconds=10)

_REVIEWS = Limit("reviews", count=30, seconds=3600)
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
    return _pending().filter(requested_at__lt=review.requested_at).count()


def claim_next() -> Review | None:
    """The longest-waiting review that nobody is working on, with its run."""
    now = timezone.now()
    free = _pending().filter(claimed_until__lte=now)
    while (
        run_id := free.order_by("requested_at").values_list("pk", flat=True).first()
    ) is not None:
        claim = secrets.token_hex(16)
        taken = free.filter(pk=run_id, tries__lt=_MOST_TRIES).update(
            claim=claim, claimed_until=now + LEASE, tries=F("tries") + 1
        )
        if taken:
            return Review.objects.select_related("run").filter(pk=run_id, claim=claim).first()
        # One that fails every time must not hold a worker for ever.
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


def _pending() -> QuerySet[Review]:
    return Review.objects.filter(status=Review.Status.PENDING)


def _write(review: Review, **fields: Any) -> None:
    held = _pending().filter(pk=review.pk, claim=review.claim)
    if not held.update(claimed_until=timezone.now() + LEASE, **fields):
        raise ClaimLost
    vars(review).update(fields)
