"""A series has one link, one host and its racers. Each of its races has an entry for each racer."""

from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Case, Func, OuterRef, Subquery, When
from django.urls import reverse
from django.utils.translation import ngettext

from games.races import codes
from games.solo.models import Run
from games.solo.models.rounds import new_seed
from games.solo.modes import Slot

RACE_MODE = "race"
"""The key of the solo mode that racers play in."""

SIDES = (4, 5)
MINUTES = (1, 3, 5, 10)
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

    def latest_race(self) -> "Race":
        return self.races.latest("number")


class Phase(models.TextChoices):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    OVER = "over"
    LAPSED = "lapsed"


class Race(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="races", db_index=False)
    number = models.PositiveIntegerField(default=1)
    side = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64, default=new_seed)
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.WAITING)
    deadline = models.BigIntegerField(null=True)
    """When this phase ends by itself, by the site's clock."""
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("series", "number", name="one_race_a_number")]
        indexes = [
            models.Index(fields=["deadline"], name="race_deadlines"),
            models.Index(fields=["phase"], name="race_phases"),
        ]

    def __str__(self) -> str:
        return f"Race {self.number} of {self.series_id}"

    @property
    def slot(self) -> Slot:
        return Slot(RACE_MODE, self.pk)

    @property
    def terms(self) -> str:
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


class EntryQuerySet(models.QuerySet["Entry"]):
    def shown(self) -> Self:
        """Without the entries of removed racers, which are kept in case they are let back in."""
        return self.exclude(racer__status=Status.REMOVED)

    def results(self) -> Self:
        return self.shown().filter(race__phase=Phase.OVER)

    def with_places(self) -> models.QuerySet[Any]:
        """Adds `place`, which equal scores share. It is None for an entry that isn't a result."""
        ahead = Entry.objects.shown().filter(race=OuterRef("race"), score__gt=OuterRef("score"))
        count = Subquery(ahead.values(count=Func("pk", function="COUNT")), models.IntegerField())
        is_result = models.Q(race__phase=Phase.OVER) & ~models.Q(racer__status=Status.REMOVED)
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

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint("race", "racer", name="one_entry_a_racer")]

    def __str__(self) -> str:
        return f"Racer {self.racer_id} in race {self.race_id}"
