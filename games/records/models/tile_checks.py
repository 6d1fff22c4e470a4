"""The test for known tiles, as a job. A run is checked once, so one that is put back stays back."""

from functools import partial
from typing import Any

from django.db import models, transaction
from django.db.models import Q, QuerySet

from accounts.locks import lock_player_rows
from games.coach import known_tiles
from games.coach.known_tiles import Evidence
from games.realtime.work.jobs import Job, Searches
from games.records.signals import run_flagged
from games.solo.models import Run
from games.solo.play import history

MOVES_AT_ONCE = 1_000
"""After so many, the check lets other jobs go first."""

_FORMAT = 1


def _dump(evidence: Evidence) -> dict[str, Any]:
    return {"format": _FORMAT, **evidence._asdict()}


class TileCheck(Job):
    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="tile_check")
    stored_evidence = models.JSONField(null=True)
    """None until the first moves have been checked."""

    can_wait = True

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["requested_at"], condition=Q(status="pending"), name="pending_tile_checks"
            )
        ]

    def __str__(self) -> str:
        return f"Check of the tiles of run {self.pk}"

    @classmethod
    def ask_for(cls, runs: QuerySet[Run]) -> None:
        """Queue a check of each of these runs that is long enough and has had none."""
        due = runs.filter(moves_made__gte=known_tiles.FEWEST_MOVES, tile_check=None)
        # The newest are claimed first, so the highest scores go in last.
        checks = [cls(pk=pk) for pk in due.order_by("score").values_list("pk", flat=True)]
        cls._default_manager.bulk_create(checks, batch_size=5000, ignore_conflicts=True)

    @property
    def evidence(self) -> Evidence:
        if not (stored := self.stored_evidence):
            return Evidence()
        if stored["format"] > _FORMAT:
            raise ValueError(f"A check in format {stored['format']} needs a newer Tiledeck.")
        return Evidence(stored["moves"], stored["log_ratios"], stored["log_odds"])

    def work(self) -> Searches:
        run, so_far = self.run, self.evidence
        start = len(run.terms.first_tiles) + so_far.moves
        stop = start + MOVES_AT_ONCE
        letters, position = run.moves[start:stop], history.position_after(run, start)
        evidence = yield partial(
            known_tiles.after_moves, so_far, letters, run.terms, run.seed, position
        )
        if stop < run.moves_made and not evidence.is_beyond_chance:
            self.store(stored_evidence=_dump(evidence), tries=0)
            self.release()
        else:
            self._conclude(evidence)

    @transaction.atomic
    def _conclude(self, evidence: Evidence) -> None:
        if evidence.is_beyond_chance:
            # A guest may have logged in during the search, and the run be an account's by now.
            lock_player_rows(*Run.objects.filter(pk=self.pk).values_list("player", flat=True))
        self.finish(stored_evidence=_dump(evidence._replace(log_ratios=())))
        if evidence.is_beyond_chance:
            run_flagged.send(Run, run=Run.objects.get(pk=self.pk))
