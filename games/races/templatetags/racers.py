from django import template
from django.utils.html import format_html

from accounts.names import DELETED_PLAYER
from games.races import words
from games.races.names import without_number

register = template.Library()
register.filter(words.terms_of)


@register.filter
def racer_name(name: str) -> str:
    """A name to show. Where it is cut short, the number that tells it from an equal one stays."""
    chosen = without_number(name)
    if chosen == name:
        return name or str(DELETED_PLAYER)
    return format_html("<span>{}</span>{}", chosen, name.removeprefix(chosen))
