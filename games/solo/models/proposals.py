"""A request to prove a board from the editor, and to propose its limit and star marks."""

from functools import cached_property, partial
from time import monotonic

from django.conf import settings
from django.db import models

from games.coach.rounds import proposals
from games.coach.rounds.proposals import SEARCHES, Findings
from games.realtime.work.jobs import Job, Searches
from games.rules.terms import Terms

_TURN_SECONDS = 2
"""After this long, other players' jobs go before its next search."""


class Proposal(Job):
    """It has its own copy of the board, and writes to no draft. So it can't outdate an edit."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="proposals")
    stored_terms = models.JSONField()
    seed = models.CharField(max_length=64)
    searches_done = models.PositiveSmallIntegerField(default=0)
    stored_findings = models.JSONField(null=True)

    requester = models.F("player")

    class Meta:
        indexes = [
            models.Index(
                fields=["status"], condition=models.Q(status="pending"), name="pending_proposals"
            )
        ]

    def __str__(self) -> str:
        return f"Proposal {self.pk}"

    @cached_property
    def terms(self) -> Terms:
        return Terms.load(self.stored_terms)

    @property
    def findings(self) -> Findings:
        return Findings.load(self.stored_findings) if self.stored_findings else Findings()

    @property
    def proposed_terms(self) -> Terms | None:
        """None until it is done, and if no clear was found."""
        if self.status == self.Status.DONE and (findings := self.findings).solution:
            return proposals.proposed(self.terms, findings)
        return None

    def is_for(self, terms: Terms, seed: str) -> bool:
        return (self.terms, self.seed) == (proposals.without_marks(terms), seed)

    def work(self) -> Searches:
        turn_ends = monotonic() + _TURN_SECONDS
        for done, search in enumerate(SEARCHES[self.searches_done :], self.searches_done + 1):
            if monotonic() > turn_ends:
                self.step_aside()
                return
            findings = yield partial(search.run, self.terms, self.seed, self.findings)
            self.store(searches_done=done, stored_findings=findings.dump(), tries=0)
        self.finish()
