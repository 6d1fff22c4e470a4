from collections.abc import Iterable
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.bots.solo.coach import Moment
from games.rules.board import Direction

_FORMAT = 1


def dump_moments(moments: Iterable[Moment] = ()) -> dict[str, Any]:
    return {"format": _FORMAT, "moments": [moment._asdict() for moment in moments]}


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
        if self.findings["format"] != _FORMAT:
            raise ValueError(
                f"A review in format {self.findings['format']} needs a newer Tiledeck."
            )
        return [
            Moment(
                moves_made=stored["moves_made"],
                cells=tuple(stored["cells"]),
                played=Direction(stored["played"]),
                better=Direction(stored["better"]),
                loss=stored["loss"],
                reason=stored["reason"],
            )
            for stored in self.findings["moments"]
        ]
