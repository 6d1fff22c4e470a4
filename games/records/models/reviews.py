from collections.abc import Iterable
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.bots.solo.coach import Moment
from games.bots.solo.reasons import Explanation, Mistake, explain
from games.rules.board import Direction

_FORMAT = 2
"""A reason is stored as [code, parameters], or null. Format 1 has an English sentence there."""


def dump_moments(moments: Iterable[Moment] = ()) -> dict[str, Any]:
    return {"format": _FORMAT, "moments": [moment._asdict() for moment in moments]}


def _load_moment(stored: dict[str, Any], format_number: int) -> Moment:
    cells = tuple(stored["cells"])
    played, better = Direction(stored["played"]), Direction(stored["better"])
    if not stored["reason"]:
        reason = None
    elif format_number == 1:
        # The sentence came from these three alone, so its code can be found again.
        reason = explain(cells, played, better)
    else:
        code, params = stored["reason"]
        reason = Explanation(Mistake(code), params)
    return Moment(stored["moves_made"], cells, played, better, stored["loss"], reason)


class Review(models.Model):
    """The coach's findings on a run, and until they are complete, the work that is left."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DONE = "done"
        FAILED = "failed"

    run = models.OneToOneField("solo.Run", models.CASCADE, primary_key=True, related_name="review")
    status = models.CharField(max_length=7, choices=Status, default=Status.PENDING)
    requested_at = models.DateTimeField(default=timezone.now)

    claim = models.CharField(max_length=32, blank=True)
    """Names the worker that may write here."""
    claimed_until = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    """Claims since the last progress."""
    chunks = models.PositiveSmallIntegerField(default=0)
    chunks_done = models.PositiveSmallIntegerField(default=0)

    moves_searched = models.PositiveIntegerField(default=0)
    findings = models.JSONField(default=dump_moments)

    class Meta:
        indexes = [
            models.Index(
                fields=["requested_at"], condition=Q(status="pending"), name="pending_reviews"
            )
        ]

    def __str__(self) -> str:
        return f"Review of run {self.pk}"

    @property
    def moments(self) -> list[Moment]:
        format_number = self.findings["format"]
        if format_number > _FORMAT:
            raise ValueError(f"A review in format {format_number} needs a newer Tiledeck.")
        return [_load_moment(stored, format_number) for stored in self.findings["moments"]]
