from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from games.bots import review
from games.bots.review import Mistake, Verdict
from games.coach.reasons import Explanation
from games.matches import history, registry
from games.matches.models import Seat
from games.matches.review import Reviewer
from games.realtime.work.jobs import Searches
from games.records.models.base_review import BaseReview

_FORMAT = 2
"""A verdict is [turn, actions before it, chance, mistake or null]. A reason is [code, params].

Format 1 has the same shape, but its reasons weren't checked against the points scored, so they
are checked when they are read.
"""


def dump_verdicts(verdicts: Iterable[Verdict] = ()) -> dict[str, Any]:
    rows = [[*verdict[:-1], verdict.mistake and verdict.mistake._asdict()] for verdict in verdicts]
    return {"format": _FORMAT, "verdicts": rows}


class MatchReview(BaseReview):
    """The review of a finished match for one of its players."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="review")
    findings = models.JSONField(default=dump_verdicts)

    requester = F("seat__player")

    class Meta:
        indexes = [
            models.Index(
                fields=["requested_at"], condition=Q(status="pending"), name="pending_match_reviews"
            )
        ]

    def __str__(self) -> str:
        return f"Review of seat {self.pk}"

    @property
    def reviewer(self) -> Reviewer:
        reviewer = registry.get(self.seat.match.game).reviewer
        assert reviewer, "Only a game with a reviewer has reviews."
        return reviewer

    @property
    def verdicts(self) -> list[Verdict]:
        self.check_format(_FORMAT)
        return [
            Verdict(turn, start, chance, mistake and self._load_mistake(mistake))
            for turn, start, chance, mistake in self.findings["verdicts"]
        ]

    def _load_mistake(self, stored: dict[str, Any]) -> Mistake:
        board, reason = tuple(stored["board"]), Explanation(*stored["reason"])
        mistake = Mistake(**stored)._replace(board=board, reason=reason)
        if self.findings["format"] == 1:
            return mistake._replace(reason=self.reviewer.judge.checked_reason(mistake))
        return mistake

    def work(self) -> Searches:
        match, judge, seat = self.seat.match, self.reviewer.judge, self.seat.number
        actions = history.game_actions(match.actions.splitlines())
        chunks = yield partial(review.plan, judge, match.opening, actions, seat, match.inherited)
        self.begin(chunks=len(chunks))
        for chunk in chunks[self.chunks_done :]:
            found = yield partial(review.examine, chunk)
            self.finish_chunk(dump_verdicts([*self.verdicts, *found]))
        self.finish(findings=dump_verdicts(review.costliest(self.verdicts)))


@receiver(pre_delete, sender=Player)
def _delete_reviews(instance: Player, **kwargs: Any) -> None:
    """A deleted player's seat is kept for the opponent, so no cascade reaches its review."""
    MatchReview.objects.filter(seat__player=instance).delete()
