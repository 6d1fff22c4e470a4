from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from django.db import models
from django.db.models import Q

from games.coach import review
from games.coach.reasons import Explanation, Mistake, explain
from games.coach.review import Moment
from games.records.models.queued import QueuedReview
from games.rules.board import Direction

_FORMAT = 2
"""A reason is stored as [code, parameters], or null. Format 1 has an English sentence there."""


def dump_moments(moments: Iterable[Moment] = ()) -> dict[str, Any]:
    return {"format": _FORMAT, "moments": [moment._asdict() for moment in moments]}


def _load_moment(stored: dict[str, Any], format_number: int) -> Moment:
    cells = tuple(stored["cells"])
    played, better = Direction(stored["played"]), Direction(stored["better"])
    if format_number == 1 or not stored["reason"]:
        # A reason comes from these three alone, so one that has no code can be found now.
        reason = explain(cells, played, better)
    else:
        code, params = stored["reason"]
        reason = Explanation(Mistake(code), params)
    return Moment(stored["moves_made"], cells, played, better, stored["loss"], reason)


class Review(QueuedReview):
    """The coach's findings on a run."""

    run = models.OneToOneField("solo.Run", models.CASCADE, primary_key=True, related_name="review")
    moves_searched = models.PositiveIntegerField(default=0)
    findings = models.JSONField(default=dump_moments)

    player_path = "run__player"
    subject = "run"
    examine = staticmethod(review.examine)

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

    def planner(self) -> Callable[[], Sequence[review.Chunk]]:
        run = self.run
        return partial(review.plan, run.moves, run.terms, run.seed, run.inherited)

    def size_of(self, chunks: Sequence[review.Chunk]) -> dict[str, int]:
        return {"chunks": len(chunks), "moves_searched": sum(map(len, chunks))}

    def findings_with(self, found: Sequence[Moment]) -> dict[str, Any]:
        return dump_moments([*self.moments, *found])

    def final_findings(self) -> dict[str, Any]:
        return dump_moments(review.costliest(self.moments))
