"""An admin's request to prove some boards. It waits in the same queue as the reviews."""

import time
from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from typing import Self

from django.db import models, transaction
from django.utils import timezone

from games.coach.rounds.assessment import Candidate, assess_all
from games.realtime.work.jobs import Job, Searches
from games.solo import reports
from games.solo.models.rounds import Round

_SECONDS = 20
"""For the whole search, however many boards there are."""
_KEPT_FOR = timedelta(days=1)


class ProofJob(Job):
    candidates = models.JSONField()
    next_url = models.TextField()
    """The admin page that shows the report."""
    report = models.JSONField(default=list)
    """The level and the text of each message."""

    def __str__(self) -> str:
        return f"Proof {self.pk}"

    @classmethod
    def ask_for(cls, candidates: Iterable[Candidate], next_url: str) -> Self:
        cls.objects.filter(requested_at__lt=timezone.now() - _KEPT_FOR).delete()
        return cls.objects.create(candidates=[c.dump() for c in candidates], next_url=next_url)

    def work(self) -> Searches:
        candidates = [Candidate.load(stored) for stored in self.candidates]
        assessments = yield partial(assess_all, candidates, time.time() + _SECONDS)
        for candidate, proof, _ in assessments:
            if proof.moves != candidate.solution:
                _store_solution(candidate, proof.moves)
        self.finish(report=list(reports.for_admin(assessments)))


@transaction.atomic
def _store_solution(candidate: Candidate, solution: str) -> None:
    """Nothing is stored for a weekday's board, or for a round edited during the search."""
    unchanged = Round.objects.filter(seed=candidate.seed, solution=candidate.solution)
    for round_ in unchanged.select_for_update():
        if round_.terms == candidate.terms:
            round_.solution = solution
            round_.save(update_fields=["solution"])
