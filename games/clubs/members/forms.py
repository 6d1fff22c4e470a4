from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.names import NameField, TitleField, name_key
from games.clubs.models import Member
from games.clubs.models.members import LONGEST_CLUB_NAME
from games.races.names import without_number


class ClubNameField(TitleField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            label=_("Club name"),
            max_length=LONGEST_CLUB_NAME,
            error_messages={"required": _("Type a name for the club.")},
            widget=forms.TextInput({"autocomplete": "off", "dir": "auto"}),
        )


class ClubForm(forms.Form):
    name = ClubNameField()


class NameForm(forms.Form):
    name = NameField(
        error_messages={"required": _("Type a name.")},
        widget=forms.TextInput({"autocomplete": "off", "enterkeyhint": "go", "dir": "auto"}),
    )


class HandOverForm(forms.Form):
    """A valid form has the two members as `lost` and `found`."""

    old = forms.ChoiceField(
        label=_("The place that was lost"),
        help_text=_("Only guests are listed. Someone with an account can log in again."),
        error_messages={"invalid_choice": _("Choose a name from the list.")},
    )
    new = forms.ChoiceField(
        label=_("The name that they joined with again"),
        error_messages={"invalid_choice": _("Choose a name from the list.")},
    )

    def __init__(self, host: Member, data: Any = None, chosen: str = "") -> None:
        """If `chosen` is the id of a member, the form begins with them and their namesake."""
        named = host.club.members.exclude(name="").select_related("player")
        members = sorted(named, key=lambda member: name_key(member.name))
        self._members = {str(member.pk): member for member in members}
        super().__init__(data, initial=self._guess(chosen))
        lost = [each for each in members if each != host and each.player and each.player.is_guest]
        for name, choices in ("old", lost), ("new", [each for each in members if each.is_present]):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [("", ""), *((each.pk, _label(each)) for each in choices)]

    def _guess(self, chosen: str) -> dict[str, int]:
        if not (member := self._members.get(chosen)):
            return {}
        key = name_key(without_number(member.name))
        namesakes = [m for m in self._members.values() if name_key(without_number(m.name)) == key]
        if len(namesakes) != 2:
            return {}
        old, new = sorted(namesakes, key=lambda each: (each.joined_at, each.pk))
        return {"old": old.pk, "new": new.pk}

    @property
    def is_repeat(self) -> bool:
        """Whether the place has gone since the page was drawn, as after a double click."""
        old = self.data.get("old")
        return bool(old) and old not in self._members and self.data.get("new") in self._members

    def clean(self) -> None:
        if self.errors:
            return
        self.lost, self.found = (self._members[self.cleaned_data[key]] for key in ("old", "new"))
        if self.lost == self.found:
            raise ValidationError(_("Choose two different names."))


def _label(member: Member) -> str:
    day = date_format(member.joined_at, gettext("j M Y"))
    return gettext("%(name)s, joined %(day)s") % {"name": member.name, "day": day}
