import re

from django import template
from django.utils.html import format_html

from accounts.names import DELETED_PLAYER
from games.races.names import without_number

_WORD_LENGTHS = (20, 15, 12, 10, 8)

register = template.Library()


@register.filter
def longest_word(name: str) -> str:
    """A CSS class for the podium, which uses smaller type rather than break a long word."""
    letters = max(map(len, re.split(r"(?<=-)| ", name)))
    return next((f"over-{length}-letters" for length in _WORD_LENGTHS if letters > length), "")


@register.filter
def racer_name(name: str) -> str:
    """In "Sam (2)", the number is outside the span, so CSS can shorten the name and keep it."""
    chosen = without_number(name)
    if chosen == name:
        return name or str(DELETED_PLAYER)
    return format_html("<span>{}</span>{}", chosen, name.removeprefix(chosen))
