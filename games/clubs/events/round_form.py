"""Choosing the round for an event."""

from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.events.forms import DatedEventForm
from games.rules.terms import Terms
from games.solo.models import Round
from games.solo.words import goal_label


class ChosenRound(NamedTuple):
    terms: Terms
    seed: str
    number: int | None = None
    name: str = ""


class RoundForm(DatedEventForm):
    """A valid form's cleaned data has `chosen_round`."""

    round = forms.ChoiceField(label=_("Round"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._rounds = {str(each.number): each for each in Round.objects.all()}
        self.fields["round"].choices = [
            (key, f"{each} · {goal_label(each.goal)}") for key, each in self._rounds.items()
        ]

    def clean(self) -> None:
        super().clean()
        if round_ := self._rounds.get(self.cleaned_data.get("round", "")):
            self.cleaned_data["chosen_round"] = ChosenRound(
                round_.terms, round_.seed, round_.number
            )
        elif "round" not in self.errors:
            self.add_error("round", gettext("Choose a round."))
