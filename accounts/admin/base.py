"""The base of the site's admin pages. Django's own answers some bad ids and filters with a 500."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import ManyToManyField
from django.http import HttpRequest, HttpResponse

_LONGEST_ID = 18  # Any number with this many digits fits in 64 bits.


class _TickBoxes(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def clean(self, value: Any) -> Any:
        if not all(map(_is_id, value or ())):
            raise ValidationError("Choose from the boxes here.", code="invalid_choice")
        return super().clean(value)


class CheckedAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Checks the ids and filters in a request. The model's primary key must be a number."""

    # Screen readers can't name the parts of Django's two-list picker.
    filter_horizontal = ()
    formfield_overrides = {
        ManyToManyField: {
            "form_class": _TickBoxes,
            "widget": forms.CheckboxSelectMultiple({"class": "ticks"}),
        }
    }

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not all(map(_is_id, request.POST.getlist(ACTION_CHECKBOX_NAME))):
            raise BadRequest("Choose rows by their tick boxes.")
        try:
            return super().changelist_view(request, extra_context)
        except OverflowError:
            raise BadRequest("A number in this address is too large.") from None

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """A NUL makes PostgreSQL fail, so allow one only in our own filters, which check it."""
        if "\0" in value:
            return any(getattr(own, "parameter_name", "") == lookup for own in self.list_filter)
        return super().lookup_allowed(lookup, value, request)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        return super().get_object(request, object_id, from_field) if _is_id(object_id) else None


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) <= _LONGEST_ID
