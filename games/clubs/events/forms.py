"""The forms with which a host sets an event, and changes it."""

import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import TitleField
from games.clubs.models import Event, Member
from games.clubs.models.events import LONGEST_EVENT_NAME
from games.races.joining.forms import ClosingDateForm

_USUAL_TIME_OPEN = timedelta(weeks=1)
_CLOSING_HELP = _("The event closes at the end of this day.")


def _new_token() -> str:
    return secrets.token_hex(16)


class EventForm(forms.Form):
    """Every field has a default, so a host can send it as it comes."""

    name = TitleField(label=_("Title (optional)"), max_length=LONGEST_EVENT_NAME, required=False)
    token = forms.CharField(
        max_length=32, required=False, initial=_new_token, widget=forms.HiddenInput
    )

    def __init__(self, *args: Any, host: Member, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.host = host
        for name in ("last_day", "name"):  # A kind's own fields come first.
            if name in self.fields:
                self.fields[name] = self.fields.pop(name)


class DatedEventForm(EventForm, ClosingDateForm):
    most_days = 366
    too_far = _("Choose a day from today to a year from now.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["last_day"].initial = (timezone.now() + _USUAL_TIME_OPEN).date()
        self.fields["last_day"].help_text = _CLOSING_HELP


def closing_form_for(event: Event, posted: QueryDict | None) -> ClosingDateForm:
    """The form that moves an event's closing, within the range that its kind allows."""
    original = event.event_kind.form_class
    assert original
    assert issubclass(original, DatedEventForm)
    # Midday is on the chosen date, wherever the host is.
    last_day = (event.closes_at - timedelta(hours=12)).date()
    form = ClosingDateForm(posted, initial={"last_day": last_day})
    form.most_days, form.too_far = original.most_days, original.too_far
    form.fields["last_day"].help_text = _CLOSING_HELP
    return form
