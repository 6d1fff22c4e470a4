"""The Daily Board's terms for each weekday, and what keeps past dates' boards from changing."""

import calendar
from datetime import date
from typing import Any

from django.db import models, transaction
from django.utils import timezone

from games.rules import daily
from games.rules.terms import Terms
from games.solo.models.terms import EditableTerms


class Weekday(EditableTerms):
    number = models.PositiveSmallIntegerField(
        "day", choices=enumerate(calendar.day_name), unique=True
    )

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.get_number_display()

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        """An edit takes effect from the next date, so earlier dates keep the old terms."""
        if old := Weekday.objects.filter(pk=self.pk).first():
            old.keep_terms_until(daily.day_of(timezone.now()))
        super().save(*args, **kwargs)

    def keep_terms_until(self, last_day: date) -> None:
        PastTerms.objects.get_or_create(
            weekday=self.number, last_day=last_day, defaults={"terms": self.terms.dump()}
        )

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
    """A date's opening board. It is stored so that it survives changes to how they are chosen."""

    day = models.DateField(primary_key=True)
    cells = models.JSONField()

    def __str__(self) -> str:
        return f"Opening of {self.day}"
