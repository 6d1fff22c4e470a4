from datetime import UTC, datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import NameField
from games.races.models import MINUTES, OPEN_RACE_MINUTES, SIDES

MOST_DAYS_OPEN = 31


def _one_of(choices: tuple[int, ...]) -> forms.TypedChoiceField:
    pairs = [(choice, choice) for choice in choices]
    return forms.TypedChoiceField(choices=pairs, coerce=int, required=False, empty_value=None)


class TermsForm(forms.Form):
    side = _one_of(SIDES)
    minutes = _one_of(MINUTES)


class ClosingDateForm(forms.Form):
    """A valid form's cleaned data has `closes_at`. Its page needs closing-time.js."""

    most_days = MOST_DAYS_OPEN
    too_far = _("Choose a day from today to a month from now.")

    last_day = forms.DateField(
        label=_("Closing date"),
        help_text=_("The race closes at the end of this day."),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    utc_offset = forms.IntegerField(
        min_value=-12 * 60, max_value=14 * 60, required=False, widget=forms.HiddenInput
    )
    """The minutes by which the host's time is ahead of UTC. Without a script, it is UTC."""

    def clean(self) -> None:
        if self.errors:
            return
        offset = timedelta(minutes=self.cleaned_data["utc_offset"] or 0)
        last_day = self.cleaned_data["last_day"]
        if not 0 <= (last_day - (timezone.now() + offset).date()).days <= self.most_days:
            self.add_error("last_day", self.too_far)
            return
        self.cleaned_data["closes_at"] = datetime.combine(last_day, time(23, 59, 59), UTC) - offset


class OpenRaceForm(ClosingDateForm):
    field_order = ["side", "minutes"]

    side = forms.TypedChoiceField(
        label=_("Board"), choices=[(side, f"{side}×{side}") for side in SIDES], coerce=int
    )
    minutes = forms.TypedChoiceField(
        label=_("Minutes for each racer"),
        choices=[(minutes, minutes) for minutes in OPEN_RACE_MINUTES],
        coerce=int,
    )

    @property
    def terms(self) -> dict[str, Any]:
        """Those of a valid form, as the writer takes them."""
        return {name: self.cleaned_data[name] for name in ("side", "minutes", "closes_at")}


class NameForm(forms.Form):
    name = NameField(
        error_messages={"required": _("Type a name to race under.")},
        widget=forms.TextInput({"autocomplete": "nickname", "enterkeyhint": "go", "dir": "auto"}),
    )
