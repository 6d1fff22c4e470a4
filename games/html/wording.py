"""Template tags for wording that Django's own tags for translation don't cover."""

from collections.abc import Iterable

from django import template
from django.conf import settings
from django.utils.translation import pgettext

register = template.Library()


@register.simple_tag
def languages_by_own_name() -> list[tuple[str, str]]:
    """Unlike `get_available_languages`, this names each language in that language."""
    return settings.LANGUAGES


@register.filter
def listed(items: Iterable[object]) -> str:
    """Plain text such as "Ada, Bo and Cy"."""
    *others, last = [str(item) for item in items] or [""]
    if not others:
        return last
    # Translators: What stands between the items of a list, with its space if it takes one.
    comma = pgettext("list", ", ")
    # Translators: The end of a list. "others" is one item, or several with commas.
    ending = pgettext("list", "%(others)s and %(last)s")
    return ending % {"others": comma.join(others), "last": last}
