from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from django.db import models
from django.utils import timezone


class QueuedReview(models.Model):
    """A review's place in the queue, and until its `findings` are complete, the work that is left.

    The work is a plan of chunks, each of which is examined in another process.
    """

    class Status(models.TextChoices):
        PENDING = "pending"
        DONE = "done"
        FAILED = "failed"

    status = models.CharField(max_length=7, choices=Status, default=Status.PENDING)
    requested_at = models.DateTimeField(default=timezone.now)

    claim = models.CharField(max_length=32, blank=True)
    """Names the worker that may write here."""
    claimed_until = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    """Claims since the last progress."""
    chunks = models.PositiveSmallIntegerField(default=0)
    chunks_done = models.PositiveSmallIntegerField(default=0)
    findings = models.JSONField()
    """Each kind of review gives it a default: its own format, with nothing found yet."""

    player_path: ClassVar[str]
    """The look-up that leads to whoever asked for it."""
    subject: ClassVar[str]
    """The relation that `planner` reads."""
    examine: ClassVar[Callable[..., Sequence[Any]]]

    class Meta:
        abstract = True

    def planner(self) -> Callable[[], Sequence[Any]]:
        """A call that gives the chunks, and needs no Django."""
        raise NotImplementedError

    def size_of(self, chunks: Sequence[Any]) -> dict[str, int]:
        """The fields that tell one plan from another."""
        return {"chunks": len(chunks)}

    def findings_with(self, found: Sequence[Any]) -> dict[str, Any]:
        raise NotImplementedError

    def final_findings(self) -> dict[str, Any]:
        raise NotImplementedError
