"""What there is to play: the rounds and the Daily Board's weekdays, which admins edit."""

import calendar
import secrets
from datetime import date
from typing import Any, Self

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.rules import daily
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from games.solo import stock_words
from games.solo.models.runs import Run

_GOAL_KINDS = {
    GoalKind.TILE.value: "Tile",
    GoalKind.SCORE.value: "Score",
    GoalKind.TILES.value: "Several tiles",
    GoalKind.MERGES.value: "Merges",
    GoalKind.COMBO.value: "Combo",
}


def new_seed() -> str:
    return secrets.token_hex(16)


class _EditableTerms(models.Model):
    side = models.PositiveSmallIntegerField("size", choices=[(4, "4×4"), (5, "5×5")], default=4)
    goal_kind = models.CharField(
        max_length=8,
        choices=_GOAL_KINDS,
        default=GoalKind.TILE.value,
    )
    goal_tile = models.PositiveIntegerField(default=0)
    goal_count = models.PositiveIntegerField(default=0)
    limit = models.PositiveSmallIntegerField("move limit")
    two_stars = models.PositiveSmallIntegerField("moves left for two stars")
    three_stars = models.PositiveSmallIntegerField("moves left for three stars")
    opening = models.JSONField("opening board", default=list, blank=True)
    first_tiles = models.JSONField("fixed first tiles", default=list, blank=True)

    class Meta:
        abstract = True

    def get_admin_url(self) -> str:
        return reverse(f"admin:solo_{self._meta.model_name}_change", args=[self.pk])

    @property
    def goal(self) -> Goal:
        return Goal(GoalKind(self.goal_kind), self.goal_tile, self.goal_count)

    @property
    def terms(self) -> Terms:
        return Terms(
            side=self.side,
            goal=self.goal,
            limit=self.limit,
            two_stars=self.two_stars,
            three_stars=self.three_stars,
            opening=tuple(self.opening),
            first_tiles=tuple(NewTile(*tile) for tile in self.first_tiles),
        )

    @staticmethod
    def fields_for(terms: Terms) -> dict[str, Any]:
        fields = terms.dump()
        del fields["format"]
        goal = fields.pop("goal")
        return fields | {f"goal_{part}": value for part, value in goal.items()}


class Round(_EditableTerms):
    number = models.PositiveSmallIntegerField(unique=True)
    name = models.CharField(max_length=40, blank=True)
    idea = models.CharField(max_length=120, blank=True)
    """One line on the round's page that hints at the way to clear it."""
    seed = models.CharField(max_length=64, default=new_seed)
    solution = models.TextField(blank=True, editable=False)
    """The best known moves, as letters."""

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return _("Round %(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("solo:round", args=[self.number])

    @property
    def shown_name(self) -> str:
        """A stock name is translated, and one that an admin typed is not."""
        return _(self.name) if self.name == stock_words.NAMES.get(self.number) else self.name

    @property
    def shown_idea(self) -> str:
        return _(self.idea) if self.idea == stock_words.IDEAS.get(self.number) else self.idea

    @classmethod
    def played_in(cls, run: Run) -> Self | None:
        """The round of a run or a trial, unless it was changed or deleted after that began."""
        round_ = cls.objects.filter(number=run.number, seed=run.seed).first()
        return round_ if round_ and round_.terms == run.terms else None


class Weekday(_EditableTerms):
    number = models.PositiveSmallIntegerField(
        "day", choices=enumerate(calendar.day_name), unique=True
    )

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.get_number_display()

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        """An edit takes effect from the next date, so the old terms are kept for the others."""
        if old := Weekday.objects.filter(pk=self.pk).first():
            PastTerms.objects.get_or_create(
                weekday=old.number,
                last_day=daily.day_of(timezone.now()),
                defaults={"terms": old.terms.dump()},
            )
        super().save(*args, **kwargs)

    @classmethod
    def terms_on(cls, day: date) -> Terms:
        """The terms that held on a date, without the opening that is chosen for it."""
        current = cls.objects.get(number=day.weekday())
        past = PastTerms.objects.filter(weekday=day.weekday(), last_day__gte=day)
        held = past.order_by("last_day").first()
        return Terms.load(held.terms) if held else current.terms


class PastTerms(models.Model):
    """A weekday's terms as they stood before an edit."""

    weekday = models.PositiveSmallIntegerField()
    last_day = models.DateField()
    terms = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("weekday", "last_day", name="one_past_terms_a_day")]

    def __str__(self) -> str:
        return f"{calendar.day_name[self.weekday]} until {self.last_day}"


class DailyOpening(models.Model):
    """The opening chosen for a date. It is stored so that no change to the chooser changes it."""

    day = models.DateField(primary_key=True)
    cells = models.JSONField()

    def __str__(self) -> str:
        return f"Opening of {self.day}"


class Installation(models.Model):
    """The one row of facts about this site's solo play."""

    daily_secret = models.CharField(max_length=64, default=new_seed)
    stocked_rounds = models.JSONField(default=list)
    """The stock rounds loaded so far, so that one which an admin removed doesn't come back."""
    stock_edition = models.PositiveSmallIntegerField(default=1)
    """The edition of the stock rounds and weekdays that the site was last brought up to."""
    last_dealt_day = models.DateField(null=True, blank=True)
    """On a site that ran release 1.0.0, dailies up to this date open with two dealt tiles."""

    class Meta:
        db_table = "solo_almanac"

    def __str__(self) -> str:
        return "Installation"
