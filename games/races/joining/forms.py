from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.names import NameField
from games.races.models import MINUTES, SIDES


def _one_of(choices: tuple[int, ...]) -> forms.TypedChoiceField:
    pairs = [(choice, choice) for choice in choices]
    return forms.TypedChoiceField(choices=pairs, coerce=int, required=False, empty_value=None)


class TermsForm(forms.Form):
    side = _one_of(SIDES)
    minutes = _one_of(MINUTES)


class NameForm(forms.Form):
    name = NameField(
        error_messages={"required": _("Type a name to race under.")},
        widget=forms.TextInput({"autocomplete": "nickname", "enterkeyhint": "go", "dir": "auto"}),
    )
