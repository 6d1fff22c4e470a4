from collections.abc import Sequence
from datetime import date
from typing import Self

from django.db import models
from django.db.models import Case, F, Q, When
from django.urls import reverse
from django.utils.functional import cached_property

from accounts.models import Player
from games.coach.review import Moment
from games.rules.board import Direction
from games.solo.models import Run


class PuzzleQuerySet(models.QuerySet["Puzzle"]):
    def of(self, player: Player | None) -> Self:
        return self.filter(run__player=player) if player else self.none()

    def with_reviews(self) -> Self:
        """In one query, so that a review which is made again can't lose a puzzle's moment."""
        return self.select_related("run__review").defer("run__moves")

    def due(self, today: date) -> Self:
        return self.filter(Q(answered_on=None) | Q(answered_on__lt=today), is_solved=False)

    def in_order(self, first_run: int = 0) -> Self:
        """One run's may come first. Then the missed ones, and then the latest run's costliest."""
        is_later = Case(When(run=first_run, then=0), default=1)
        return self.order_by(is_later, F("answered_on").asc(nulls_last=True), "-run", "-cost", "pk")


class Puzzle(models.Model):
    """A move that a run's review has flagged, and how its player has done at finding a better."""

    run = models.ForeignKey("solo.Run", models.CASCADE, related_name="puzzles", db_index=False)
    moves_made = models.PositiveIntegerField()
    cost = models.FloatField()
    """A copy of the moment's, to sort by."""

    tries = models.PositiveIntegerField(default=0)
    answer = models.CharField(max_length=5, blank=True)
    """The direction of the latest try. It is empty if the player asked to be shown."""
    answered_on = models.DateField(null=True)
    """The Daily Board's date at the latest try."""
    is_solved = models.BooleanField(default=False)

    objects = PuzzleQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["run", "moves_made"], name="one_puzzle_for_a_move")
        ]

    def __str__(self) -> str:
        return f"Move {self.moves_made + 1} of run {self.run_id}"

    def get_absolute_url(self) -> str:
        return reverse("records:puzzle_answer", args=[self.pk])

    @staticmethod
    def collect(run: Run, moments: Sequence[Moment]) -> None:
        """Make a run's puzzles those of its new review. Any that stay keep their progress."""
        run.puzzles.exclude(moves_made__in=[moment.moves_made for moment in moments]).delete()
        Puzzle.objects.bulk_create(
            [Puzzle(run=run, moves_made=moment.moves_made, cost=moment.cost) for moment in moments],
            update_conflicts=True,
            update_fields=["cost"],
            unique_fields=["run", "moves_made"],
        )

    @cached_property
    def moment(self) -> Moment:
        return next(each for each in self.run.review.moments if each.moves_made == self.moves_made)

    def record(self, answer: Direction | None, is_right: bool, today: date) -> None:
        """It changes nothing unless the puzzle is due, and has had no try since it was loaded."""
        Puzzle.objects.due(today).filter(pk=self.pk, tries=self.tries).update(
            tries=self.tries + 1, answer=answer or "", answered_on=today, is_solved=is_right
        )
