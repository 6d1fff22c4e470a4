from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db import models, transaction
from django.db.models import F, Q

from accounts.locks import lock_player_rows
from games.coach import review
from games.coach.advice import Figure
from games.coach.lines import pack, unpack
from games.coach.reasons import Explanation, explain
from games.coach.review import Moment, Part, Summary
from games.coach.review.moments import Survival
from games.coach.rounds.review import Verdict
from games.realtime.work.jobs import Searches
from games.records.models import goal_reviews
from games.records.models.base_review import BaseReview
from games.records.models.puzzles import Puzzle
from games.rules import runs
from games.rules.board import Direction, is_locked
from games.solo.play import history

_FORMAT = 3
"""A moment is [moves made, ranks in hexadecimal, two letters, loss, reason, survival], and a
finished review has a `summary`.

Formats 1 and 2 have only the five costliest moments, each as an object. A reason is
[code, parameters] or null, except that format 1 has an English sentence there.
"""

_PARTS_IN_TURN = 8
"""After so many parts, a long review lets other players' jobs go first."""


def dump_moments(moments: Iterable[Moment] = ()) -> dict[str, Any]:
    rows = [
        [made, pack(cells).hex(), runs.to_letters([played, better]), *rest]
        for made, cells, played, better, *rest in moments
    ]
    return {"format": _FORMAT, "moments": rows}


def _load_moment(row: list[Any]) -> Moment:
    made, ranks, letters, loss, reason, survival = row
    cells, (played, better) = unpack(bytes.fromhex(ranks)), runs.from_letters(letters)
    reason, survival = reason and Explanation(*reason), survival and Survival(*survival)
    return Moment(made, cells, played, better, loss, reason, survival)


def _load_older_moment(stored: dict[str, Any], format_number: int) -> Moment:
    cells = tuple(stored["cells"])
    played, better = Direction(stored["played"]), Direction(stored["better"])
    if format_number == 1 or not stored["reason"]:
        # No code was stored, but the reason follows from the board and the two moves.
        reason = explain(cells, played, better)
    else:
        reason = Explanation(*stored["reason"])
    return Moment(stored["moves_made"], cells, played, better, stored["loss"], reason)


class Review(BaseReview):
    """The coach's findings on a run. They are replaced only once a new review is whole."""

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
    def is_outdated(self) -> bool:
        return bool(self.findings["format"] < _FORMAT)

    @property
    def may_be_asked_for(self) -> bool:
        return super().may_be_asked_for or (self.status == self.Status.DONE and self.is_outdated)

    @property
    def moments(self) -> list[Moment]:
        """Every flagged move, in the order of play."""
        self.check_format(_FORMAT)
        stored = self.findings["moments"]
        if self.is_outdated:
            return [_load_older_moment(each, self.findings["format"]) for each in stored]
        return [_load_moment(row) for row in stored]

    @property
    def summary(self) -> Summary | None:
        """None until every move has been judged, and for a run with no move of its own."""
        self.check_format(_FORMAT)
        if not (stored := self.findings.get("summary")):
            return None
        return Summary(**stored)._replace(figure=Figure(stored["figure"]))

    @property
    def goal_verdict(self) -> Verdict | None:
        """A finished review of a run with a goal has this, and no moments or summary."""
        self.check_format(_FORMAT)
        stored = self.findings.get("goal")
        return goal_reviews.load_verdict(stored) if stored else None

    def work(self) -> Searches:
        run = self.run
        if not run.is_endless:
            verdict = yield from goal_reviews.search(self, run)
            self.finish(findings=dump_moments() | {"goal": verdict})
            return
        plan = review.plan(run.moves_made, run.inherited)
        done = self.parts.count()
        searched = sum(stop - start for start, stop in plan)
        self.store(chunks=len(plan), chunks_done=done, moves_searched=searched)
        for start, stop in plan[done : done + _PARTS_IN_TURN]:
            letters, position = run.moves[start:stop], history.position_after(run, start)
            self._add((yield partial(review.examine, letters, run.terms, run.seed, position)))
        if self.chunks_done < len(plan):
            self.step_aside()
        else:
            self._join_parts()

    def _add(self, part: Part) -> None:
        with transaction.atomic():
            lock_player_rows(self.run.player_id)
            self.store(chunks_done=self.chunks_done + 1, tries=0)
            self.parts.create(
                start=part.start, findings=part._asdict() | dump_moments(part.moments)
            )

    def _join_parts(self) -> None:
        parts = [stored.part for stored in self.parts.order_by("start")]
        findings = dump_moments(moment for part in parts for moment in part.moments)
        if parts:
            summary = review.summarise(parts, is_locked=is_locked(self.run.position.cells))
            findings["summary"] = summary._asdict()
        with transaction.atomic():
            lock_player_rows(self.run.player_id)
            self.finish(findings=findings)
            self.parts.all().delete()
            Puzzle.collect(self.run, self.moments)


class ReviewPart(models.Model):
    """Holds a part until its review is whole, so that no part rewrites the earlier ones."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="parts", db_index=False)
    start = models.PositiveIntegerField()
    findings = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("review", "start", name="one_part_at_each_start")]

    def __str__(self) -> str:
        return f"Review of run {self.review_id}, from move {self.start}"

    @property
    def part(self) -> Part:
        part = Part(*(self.findings[name] for name in Part._fields))
        moments = [_load_moment(row) for row in self.findings["moments"]]
        return part._replace(figure=Figure(part.figure), moments=moments)
