"""A series has one link, one host and its racers. Each of its races has an entry for each racer."""

from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Case, Func, OuterRef, Q, Subquery, When
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from games.races import codes, organiser
from games.rules.terms import Terms
from games.solo.models import Run
from games.solo.models.rounds import new_seed
from games.solo.modes import Slot

RACE_MODE = "race"
OPEN_RACE_MODE = "open_race"
RACE_MODES = (RACE_MODE, OPEN_RACE_MODE)
"""The keys of the solo modes that racers play in."""

SIDES = (4, 5)
MINUTES = (1, 3, 5, 10)
OPEN_RACE_MINUTES = tuple(range(1, 11))
DEFAULT_TERMS = {"side": 4, "minutes": 3}
MOST_RACERS = 200


class Series(models.Model):
    key = models.CharField(max_length=codes.KEY_LENGTH, unique=True, default=codes.new_key)
    code = models.CharField(max_length=codes.CODE_LENGTH, unique=True, default=codes.new_code)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted_series"
    )
    is_open = models.BooleanField(default=True)
    """False while the host keeps the door closed."""
    club_url = models.CharField(max_length=40, blank=True, db_default="")
    """The page of the club whose series it is. It then has the club's hosts, and no `host`."""
    revision = models.PositiveIntegerField(default=0)
    """It goes up with every change except a racer's move."""

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("races:series", args=[self.key])

    @property
    def socket_path(self) -> str:
        """It names the revision, so that the socket doesn't send a page what it already shows."""
        return f"/ws/races/series/{self.pk}/?revision={self.revision}"

    @cached_property
    def host_ids(self) -> frozenset[int]:
        if self.club_url:
            return organiser.get().host_ids(self.pk)
        return frozenset([self.host_id] if self.host_id else [])

    def latest_race(self) -> "Race":
        return self.races.latest("number")


class Start(models.TextChoices):
    """All the races of a series have the same."""

    COMMON = "common"
    """The host starts everyone at once."""
    OPEN = "open"
    """Each racer begins when they like, until the race closes. Several can be open at once."""


class Phase(models.TextChoices):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    OPEN = "open"
    """An open race's only phase before it is over."""
    OVER = "over"
    LAPSED = "lapsed"


class RaceQuerySet(models.QuerySet["Race"]):
    def in_play(self) -> Self:
        return self.filter(phase__in=[Phase.RUNNING, Phase.OPEN])


class Race(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="races", db_index=False)
    number = models.PositiveIntegerField(default=1)
    side = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField(null=True)
    """None for a challenge, which has no clock."""
    start = models.CharField(
        max_length=8, choices=Start, default=Start.COMMON, db_default=Start.COMMON.value
    )
    stored_terms = models.JSONField(null=True)
    """The terms of the run that a challenge was made from. They may hold a secret seed."""
    sender = models.ForeignKey("Racer", models.SET_NULL, null=True, related_name="challenges")
    """The racer who made this challenge."""
    seed = models.CharField(max_length=64, default=new_seed)
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.WAITING)
    deadline = models.BigIntegerField(null=True)
    """When this phase ends by itself, by the site's clock."""
    closes_at = models.DateTimeField(null=True)
    """When an open race takes no more racers. People plan by it, so an outage doesn't move it."""
    ended_at = models.DateTimeField(null=True)

    objects = RaceQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint("series", "number", name="one_race_a_number")]
        indexes = [
            models.Index(fields=["deadline"], name="race_deadlines"),
            models.Index(fields=["phase", "closes_at"], name="race_phases"),
            models.Index(fields=["seed", "phase"], name="race_seeds"),
        ]

    def __str__(self) -> str:
        return f"Race {self.number} of {self.series_id}"

    def get_absolute_url(self) -> str:
        if self.start == Start.OPEN:
            return reverse("races:open_race", args=[self.series.key, self.number])
        return self.series.get_absolute_url()

    @property
    def slot(self) -> Slot:
        return Slot(OPEN_RACE_MODE if self.start == Start.OPEN else RACE_MODE, self.pk)

    @property
    def is_challenge(self) -> bool:
        """Whether it is an open race between friends, and not one that a host has set."""
        return self.minutes is None

    @property
    def is_closing(self) -> bool:
        """Whether an open race's date has passed. It is over once no racer's clock is running."""
        return self.closes_at is not None and self.closes_at <= timezone.now()

    @property
    def run_terms(self) -> Terms:
        return Terms.load(self.stored_terms) if self.stored_terms else Terms(self.side)

    @property
    def terms(self) -> str:
        if self.minutes is None:
            return f"{self.side}×{self.side} · " + gettext("no clock")
        length = ngettext("%(minutes)s minute", "%(minutes)s minutes", self.minutes)
        return f"{self.side}×{self.side} · " + length % {"minutes": self.minutes}


class Status(models.TextChoices):
    IN = "in"
    LEFT = "left"
    REMOVED = "removed"


class Racer(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="racers", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="racers"
    )
    merged_into = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="merged_racers"
    )
    """When a guest logs in to an account that is in the same series, one of the two racers stops
    racing and loses its `player`. This points to the account, so deleting it clears both names."""
    name = models.CharField(max_length=40, blank=True)
    """The name for the next races. Empty once the player has been deleted."""
    status = models.CharField(max_length=8, choices=Status, default=Status.IN)
    removed_at = models.DateTimeField(null=True)
    had_left = models.BooleanField(default=False)
    """Whether they had left before they were removed. If so, an undo doesn't put them back in."""

    class Meta:
        constraints = [models.UniqueConstraint("series", "player", name="one_racer_a_player")]

    def __str__(self) -> str:
        return self.name


_HAS_ENDED = Q(race__phase=Phase.OVER) | Q(finished_at__isnull=False)


class EntryQuerySet(models.QuerySet["Entry"]):
    def shown(self) -> Self:
        """Without the entries of removed racers, which are kept in case they are let back in."""
        return self.exclude(racer__status=Status.REMOVED)

    def results(self) -> Self:
        return self.shown().filter(_HAS_ENDED)

    def not_begun(self) -> Self:
        return self.filter(run=None, finished_at=None)

    def with_places(self) -> models.QuerySet[Any]:
        """Adds `place`, which equal scores share. It is None for an entry that isn't a result."""
        ahead = Entry.objects.shown().filter(race=OuterRef("race"), score__gt=OuterRef("score"))
        count = Subquery(ahead.values(count=Func("pk", function="COUNT")), models.IntegerField())
        is_result = _HAS_ENDED & ~Q(racer__status=Status.REMOVED)
        return self.annotate(place=Case(When(is_result, then=count + 1)))


class Entry(models.Model):
    """A racer in one race. Their result is copied here at the end, as the run may be deleted."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="entries", db_index=False)
    racer = models.ForeignKey(Racer, models.CASCADE, related_name="entries")
    run = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="race_entry")
    """None until the racer's first move, and once the player has been deleted."""
    name = models.CharField(max_length=40, blank=True)
    """The racer's name at the start. Empty once the player has been deleted."""
    score = models.PositiveIntegerField(default=0)
    largest_tile = models.PositiveIntegerField(default=0)
    is_too_lucky = models.BooleanField(default=False, db_default=False)
    """The test for known tiles has flagged the run. Only the host is shown this."""

    # Only the entries of open races use the rest.
    deadline = models.BigIntegerField(null=True)
    """While the racer's own clock runs, the last moment for a move, by the site's clock."""
    finished_at = models.DateTimeField(null=True)
    seen_at = models.DateTimeField(null=True)
    """When the racer last found a new result in the table."""
    had_undo = models.BooleanField(default=False, db_default=False)
    had_coach = models.BooleanField(default=False, db_default=False)
    had_browser_tiles = models.BooleanField(default=False, db_default=False)
    had_rehearsed = models.BooleanField(default=False, db_default=False)
    """Whether the racer had another run on these tiles, such as a copy from before the race."""

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint("race", "racer", name="one_entry_a_racer")]
        indexes = [models.Index(fields=["deadline"], name="entry_deadlines")]

    def __str__(self) -> str:
        return f"Racer {self.racer_id} in race {self.race_id}"


class Split(models.Model):
    """A run's score at one second of its own clock. It is kept until its open race is over."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="splits", db_index=False)
    second = models.PositiveSmallIntegerField()
    score = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "second"], name="one_split_a_second")]

    def __str__(self) -> str:
        return f"{self.score} at {self.second} s"
