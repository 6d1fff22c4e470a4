"""What players have played. Stars, best scores and streaks are all derived from runs."""

from datetime import date
from functools import cached_property
from typing import NamedTuple, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date

from games.rules.runs import Outcome, Position
from games.rules.terms import Terms


class Mode(models.TextChoices):
    CLASSIC = "classic"
    EASY = "easy"
    ROUND = "round"
    DAILY = "daily", "Daily Board"
    PRACTICE = "practice", "Daily practice"
    TUTORIAL = "tutorial"
    ROUND_TRIAL = "round_trial", "Trial of round"
    WEEKDAY_TRIAL = "weekday_trial", "Trial of a weekday"


ENDLESS = (Mode.CLASSIC, Mode.EASY)
THROWAWAY = (Mode.TUTORIAL, Mode.ROUND_TRIAL, Mode.WEEKDAY_TRIAL)
"""Runs that are no part of a player's record. The next one in the same slot replaces them."""


class Ending(models.TextChoices):
    CLEARED = Outcome.CLEARED.value
    LOST = Outcome.LOST.value
    WON = Outcome.WON.value
    OVER = Outcome.OVER.value
    LEFT = "left", "Left unfinished"


class Slot(NamedTuple):
    """One thing to play. A player has at most one run in progress in each."""

    mode: str
    number: int = 0
    """The round, the tutorial's step or the weekday."""
    day: date | None = None

    @property
    def title(self) -> str:
        label = Mode(self.mode).label
        if self.day:
            return f"{label}, {format_date(self.day, 'j M Y')}"
        return f"{label} {self.number}" if self.mode in (Mode.ROUND, Mode.ROUND_TRIAL) else label

    @property
    def url(self) -> str:
        match self.mode:
            case Mode.CLASSIC | Mode.EASY:
                return reverse(f"solo:{self.mode}")
            case Mode.DAILY:
                return reverse("solo:day", args=[self.day])
            case Mode.PRACTICE:
                return reverse("solo:practice", args=[self.day])
            case Mode.TUTORIAL:
                return reverse("solo:lesson", args=[self.number])
            case Mode.ROUND_TRIAL:
                return reverse("solo:try_round", args=[self.number])
            case Mode.WEEKDAY_TRIAL:
                return reverse("solo:try_weekday", args=[self.number])
        return reverse("solo:round", args=[self.number])


class RunQuerySet(models.QuerySet["Run"]):
    def in_slot(self, slot: Slot) -> Self:
        return self.filter(**slot._asdict())

    def in_progress(self) -> Self:
        return self.filter(finished_at=None)

    def on_record(self) -> Self:
        """The finished runs that make up players' histories."""
        return self.filter(finished_at__isnull=False).exclude(mode__in=THROWAWAY)


class Run(models.Model):
    """A solo game. Its terms, seed and moves replay it; the position is kept for speed."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs", db_index=False
    )
    mode = models.CharField(max_length=16, choices=Mode)
    number = models.PositiveSmallIntegerField(default=0)
    day = models.DateField(null=True, blank=True)
    stored_terms = models.JSONField()
    seed = models.CharField(max_length=64)

    cells = models.JSONField()
    score = models.PositiveIntegerField(default=0)
    moves_made = models.PositiveIntegerField(default=0)
    tally = models.PositiveIntegerField(default=0)
    largest_tile = models.PositiveIntegerField(default=0)

    version = models.PositiveIntegerField(default=0)
    last_post = models.CharField(max_length=32, blank=True)
    """The browser's token for the last change, by which a resent post is known."""
    kept_going = models.BooleanField(default=False)
    counts = models.BooleanField(default=True)
    """False after an undo, for practice, and for a daily that was finished too late."""

    ending = models.CharField(max_length=8, choices=Ending, blank=True)
    stars = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    # Last, so that SQLite reads the other columns of a long run without walking through it.
    moves = models.TextField(blank=True)

    objects = RunQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "mode", "number"],
                condition=Q(finished_at=None, day=None),
                name="one_run_in_progress",
            ),
            models.UniqueConstraint(
                fields=["player", "mode", "day"],
                condition=Q(finished_at=None),
                name="one_dated_run_in_progress",
            ),
            models.UniqueConstraint(
                fields=["player", "day"], condition=Q(mode="daily"), name="one_daily_attempt"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "mode", "counts", "score"], name="best_runs"),
            models.Index(fields=["player", "finished_at"], name="run_history"),
        ]

    def __str__(self) -> str:
        return self.slot.title

    @property
    def slot(self) -> Slot:
        return Slot(self.mode, self.number, self.day)

    @cached_property
    def terms(self) -> Terms:
        return Terms.load(self.stored_terms)

    @property
    def position(self) -> Position:
        return Position(tuple(self.cells), self.score, self.moves_made, self.tally)

    @property
    def is_endless(self) -> bool:
        return self.mode in ENDLESS

    @property
    def state(self) -> str:
        """What the page shows: playing, won, over, cleared or lost."""
        if not self.is_endless:
            return Ending.LOST if self.ending == Ending.LEFT else self.ending or "playing"
        if self.position.has_won and not self.kept_going:
            return "won"
        return "over" if self.ending else "playing"


class Checkpoint(models.Model):
    """A run's position after every so many moves, so that nothing replays it from the start."""

    EVERY = 200

    run = models.ForeignKey(Run, models.CASCADE, related_name="checkpoints", db_index=False)
    cells = models.JSONField()
    score = models.PositiveIntegerField()
    moves_made = models.PositiveIntegerField()
    tally = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("run", "moves_made", name="one_checkpoint_a_move")]

    def __str__(self) -> str:
        return f"Move {self.moves_made}"

    @property
    def position(self) -> Position:
        return Position(tuple(self.cells), self.score, self.moves_made, self.tally)
