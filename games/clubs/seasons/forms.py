from datetime import date
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.translation import gettext, gettext_lazy

from accounts.names import TitleField
from games.clubs.models import Season
from games.clubs.models.seasons import LONGEST_SEASON_NAME

_YEARS = range(2000, 2200)


class _DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and value.year not in _YEARS:
            raise ValidationError(gettext("Check the year. It has four digits, as in 2030."))


class SeasonForm(forms.Form):
    """For a new season or a stored one, among the club's `seasons`."""

    name = TitleField(
        label=gettext_lazy("Season name"), max_length=LONGEST_SEASON_NAME, required=False
    )
    starts_on = _DayField(label=gettext_lazy("First day"))
    ends_on = _DayField(
        label=gettext_lazy("Last day"),
        required=False,
        help_text=gettext_lazy("Leave it empty to go on until you start the next season."),
    )

    def __init__(self, data: Any, season: Season, seasons: list[Season]) -> None:
        super().__init__(data, initial={name: getattr(season, name) for name in self.base_fields})
        self.fields["name"].widget.attrs["placeholder"] = str(Season(number=season.number))
        by_number = {each.number: each for each in seasons}
        self._before = by_number.get(season.number - 1)
        self._after = by_number.get(season.number + 1)
        if self._after:
            self.fields["ends_on"].required, self.fields["ends_on"].help_text = True, ""

    def clean(self) -> None:
        first, last = self.cleaned_data.get("starts_on"), self.cleaned_data.get("ends_on")
        if first and self._before and first < self._before.starts_on:
            sentence = gettext("“%(season)s” comes before this season, and starts on %(day)s.")
            self.add_error("starts_on", sentence % _about(self._before))
        if first and last and last < first:
            self.add_error("ends_on", gettext("The last day can’t be before the first."))
        elif last and self._after and last > self._after.starts_on:
            sentence = gettext("“%(season)s” comes after this season, and starts on %(day)s.")
            self.add_error("ends_on", sentence % _about(self._after))


def _about(season: Season) -> dict[str, object]:
    return {"season": season, "day": date_format(season.starts_on, gettext("j M Y"))}
