from typing import Any, Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.security.limits import Limit
from games.matches.models import Seat
from games.realtime.work.jobs import Job
from games.solo.models import Run

_REVIEW_LIMIT = Limit("reviews", count=30, seconds=3600, message=gettext_lazy("Too many reviews."))


class BaseReview(Job):
    """A review is searched in chunks. Each is stored as it ends, so a restart loses little."""

    chunks = models.PositiveSmallIntegerField(default=0)
    chunks_done = models.PositiveSmallIntegerField(default=0)
    findings = models.JSONField()
    """Each subclass sets the default: no findings yet, in its own format."""

    class Meta:
        abstract = True

    @classmethod
    def ask_for(cls, subject: Run | Seat) -> Self:
        """Queue a review. Asking for one that is up to date or under way costs nothing."""
        same = cls._default_manager.filter(pk=subject.pk)
        review = same.first()
        if review and not review.may_be_asked_for:
            return review
        assert subject.player_id, "A bot never asks for a review."
        _REVIEW_LIMIT.spend(subject.player_id)
        if review:
            unchanged = same.filter(status=review.status, requested_at=review.requested_at)
            unchanged.update(status=cls.Status.PENDING, tries=0, requested_at=timezone.now())
        return same.get_or_create(pk=subject.pk)[0]

    @property
    def may_be_asked_for(self) -> bool:
        return self.status == self.Status.FAILED

    def begin(self, **size: int) -> None:
        """Store the plan's size. If that is unchanged, the chunks of an earlier try are kept."""
        if any(getattr(self, field) != value for field, value in size.items()):
            blank = type(self)()
            self.store(chunks_done=0, findings=blank.findings, **size)

    def finish_chunk(self, findings: dict[str, Any]) -> None:
        self.store(chunks_done=self.chunks_done + 1, findings=findings, tries=0)

    def check_format(self, newest_known: int) -> None:
        if (stored := self.findings["format"]) > newest_known:
            raise ValueError(f"A review in format {stored} needs a newer Tiledeck.")
