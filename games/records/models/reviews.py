from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db import models
from django.db.models import F, Q

from games.coach import review
from games.coach.reasons import Explanation, explain
from games.coach.review import Moment
from games.realtime.work.jobs import Searches
from games.records.models.base_review import BaseReview
from games.rules.board import Direction

_FORMAT = 2
"""A reason is stored as [code, parameters], or null. Format 1 has an English sentence there."""


def dump_moments(moments: Iterable[Moment] = ()) -> dict[str, Any]:
    return {"format": _FORMAT, "moments": [moment._asdict() for moment in moments]}


def _load_moment(stored: dict[str, Any], format_number: int) -> Moment:
    cells = tuple(stored["cells"])
    played, better = Direction(stored["played"]), Direction(stored["better"])
    if format_number == 1 or not stored["reason"]:
        # No code was stored, but the reason follows from the board and the two moves.
        reason = explain(cells, played, better)
    else:
        reason = Explanation(*stored["reason"])
    return Moment(stored["moves_made"], cells, played, better, stored["loss"], reason)


class Review(BaseReview):
    """The coach's findings on a run."""

    run = models.OneToOneField("solo.Run", models.CASCADE, primary_key=True, related_name="review")
    moves_searched = models.PositiveIntegerField(default=0)
    findings = models.JSONField(default=dump_moments)

    requester = F("run__player")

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
        self.check_format(_FORMAT)
        return [_load_moment(each, self.findings["format"]) for each in self.findings["moments"]]

    def work(self) -> Searches:
        run = self.run
        chunks = yield partial(review.plan, run.moves, run.terms, run.seed, run.inherited)
        self.begin(chunks=len(chunks), moves_searched=sum(map(len, chunks)))
        for chunk in chunks[self.chunks_done :]:
            found = yield partial(review.examine, chunk)
            self.finish_chunk(dump_moments([*self.moments, *found]))
        self.finish(findings=dump_moments(review.costliest(self.moments)))
