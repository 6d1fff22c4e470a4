"""The rounds on the map."""

import secrets
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from games.solo import stock_words
from games.solo.models.runs import Run
from games.solo.models.terms import EditableTerms


def new_seed() -> str:
    """Migrations import this function by name, so it must stay in this module."""
    return secrets.token_hex(16)


class Round(EditableTerms):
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
        """The round of a run or a trial. None if it was edited or deleted after the run began."""
        round_ = cls.objects.filter(number=run.number, seed=run.seed).first()
        return round_ if round_ and round_.terms == run.terms else None
