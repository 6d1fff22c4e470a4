"""What players have played. Stars, best scores and streaks are all derived from runs."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.rules.runs import Outcome, Position, outcome
from games.rules.terms import Terms
from games.solo.modes import Origin, Slot, SoloMode, unrecorded_modes

LONGEST_PAUSE = timedelta(minutes=1)
"""A longer pause between two moves adds only this much to a run's time."""


class Ending(models.TextChoices):
    CLEARED = Outcome.CLEARED.value
    LOST = Outcome.LOST.value
    WON = Outcome.WON.value
    OVER = Outcome.OVER.value
    LEFT = "left", "Left unfinished"
    TIME_UP = "time_up"


class RunQuerySet(models.QuerySet["Run"]):
    def in_slot(self, slot: Slot) -> Self:
        return self.filter(**slot._asdict())

    def in_progress(self) -> Self:
        """The runs that their slots' pages resume."""
        return self.filter(finished_at=None, is_set_aside=False)

    def set_aside(self) -> Self:
        return self.filter(finished_at=None, is_set_aside=True)

    def on_record(self) -> Self:
        """The finished runs that make up players' histories."""
        finished = self.filter(finished_at__isnull=False, deadline=None)
        return finished.exclude(mode__in=unrecorded_modes())


class Run(models.Model):
    """A solo game. Its terms, seed and moves replay it; the position is kept for speed."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs", db_index=False
    )
    mode = models.CharField(max_length=16)
    """The key of a registered `SoloMode`."""
    number = models.PositiveIntegerField(default=0)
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
    """The browser's token for the last change. A post with the same token is a repeat."""
    kept_going = models.BooleanField(default=False)
    counts = models.BooleanField(default=True)
    """False for practice, a daily finished too late, and an endless run after an undo or advice."""
    is_coached = models.BooleanField(default=False, db_default=False)
    """Its player has had the coach's advice on one of its boards during play."""
    is_unranked = models.BooleanField(default=False, db_default=False)
    """It counts for its player's own record, but is compared with nobody else's.

    It was played offline: with tiles that the browser chose, as a second line of another run, or
    as a daily that arrived after its day.
    """
    is_set_aside = models.BooleanField(default=False)
    """It is unfinished, but another run has taken its slot. The history offers to resume it."""
    is_second_attempt = models.BooleanField(default=False, db_default=False)
    """A guest's Daily Board attempt, made practice at log-in because the account had one too.

    If only this attempt is finished in time, it counts for the streak.
    """
    copied_from = models.PositiveBigIntegerField(null=True, blank=True)
    """The id of the finished run that this one goes on from, after an undo."""
    stored_origin = models.JSONField(null=True, blank=True)

    ending = models.CharField(max_length=8, choices=Ending, blank=True)
    stars = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    moved_at = models.DateTimeField(null=True, blank=True)
    played_ms = models.PositiveBigIntegerField(default=0)
    """The time from the first move to the last, without long pauses."""
    scored_at = models.DateTimeField(null=True, blank=True)
    """When it reached its score."""
    deadline = models.BigIntegerField(null=True, blank=True)
    """The last moment for a move, by the site's clock.

    While it is set, rivals may be playing the same tiles, so even a finished run stays hidden.
    """

    moves = models.TextField(blank=True)

    objects = RunQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "mode", "number"],
                condition=Q(finished_at=None, is_set_aside=False, day=None),
                name="one_run_in_progress",
            ),
            models.UniqueConstraint(
                fields=["player", "mode", "day"],
                condition=Q(finished_at=None, is_set_aside=False),
                name="one_dated_run_in_progress",
            ),
            models.UniqueConstraint(
                fields=["player", "day"], condition=Q(mode="daily"), name="one_daily_attempt"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "mode", "counts", "score"], name="best_runs"),
            models.Index(fields=["player", "finished_at"], name="run_history"),
            models.Index(
                fields=["number"], condition=Q(mode="player_round"), name="player_round_runs"
            ),
        ]

    def __str__(self) -> str:
        return getattr(self, "round_name", None) or self.slot.title

    @property
    def slot(self) -> Slot:
        return Slot(self.mode, self.number, self.day)

    @property
    def solo_mode(self) -> SoloMode["Run"]:
        return self.slot.solo_mode

    @cached_property
    def terms(self) -> Terms:
        return Terms.load(self.stored_terms)

    @property
    def star_terms(self) -> Terms:
        """The terms that give its stars. A coached run's marks are out of reach, so it gets one."""
        terms = self.terms
        if not self.is_coached:
            return terms
        return replace(terms, two_stars=terms.limit, three_stars=terms.limit)

    @property
    def position(self) -> Position:
        return Position(tuple(self.cells), self.score, self.moves_made, self.tally)

    @property
    def is_endless(self) -> bool:
        return self.terms.goal is None if self.stored_origin else self.solo_mode.is_endless

    @property
    def is_ranked(self) -> bool:
        """Whether its result is compared with other players' results."""
        return self.counts and self.solo_mode.is_ranked and not self.is_unranked

    @property
    def may_be_coached(self) -> bool:
        """False once it has ended, in a race, and for an attempt at a Daily Board."""
        return self.solo_mode.allows_coach and not (self.ending or self.is_second_attempt)

    @property
    def inherited(self) -> int:
        """How many of its first moves are copied from a replay."""
        return self.origin.moves_made if self.origin else 0

    @property
    def is_unplayed(self) -> bool:
        """Whether “Play from here” began it, and its player has made no move yet."""
        return bool(self.stored_origin) and not self.ending and self.moves_made == self.inherited

    @property
    def origin(self) -> Origin | None:
        return Origin.load(self.stored_origin) if self.stored_origin else None

    @property
    def state(self) -> str:
        """What the page shows: playing, won, over, cleared or lost."""
        if self.terms.goal:
            return Ending.LOST if self.ending == Ending.LEFT else self.ending or "playing"
        if self.position.has_won and not self.kept_going:
            return "won"
        return "over" if self.ending else "playing"

    @property
    def missed_goal(self) -> bool:
        """Whether it is on its player's record as a round or a daily that was lost or left."""
        return self.state == Ending.LOST and self.solo_mode.is_on_record

    @property
    def was_given_up(self) -> bool:
        """Whether its player left it unfinished, so that it has no result to show."""
        return self.ending not in ("", Ending.TIME_UP) and not outcome(self.position, self.terms)

    def pause_ms(self, now: datetime) -> int:
        """What the time since the last move adds to `played_ms`."""
        pause = min(now - self.moved_at, LONGEST_PAUSE) if self.moved_at else timedelta()
        return max(0, pause // timedelta(milliseconds=1))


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


class Receipt(models.Model):
    """Which run a game from a browser was saved as, so that uploading it again adds nothing."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="receipts")
    game_id = models.CharField(max_length=32, db_index=True)
    """The browser's name for the game."""
    revision = models.PositiveIntegerField()
    """How many changes the browser had made to the game. A later upload of it has more."""
    version = models.PositiveIntegerField()
    """The run's version after that upload."""

    def __str__(self) -> str:
        return f"Revision {self.revision} of {self.game_id}"
