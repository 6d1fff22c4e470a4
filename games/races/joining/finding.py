"""Where a typed code or a pasted link leads. Any box for a code finds whatever has that code."""

from collections.abc import Callable

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.security.browsers import browser_of
from accounts.security.limits import Limit
from games.races import codes
from games.races.models import Series

_TOO_MANY_CODES = _("Too many codes have been tried. The link and its QR code still work.")
_CODES_AT_ADDRESS = Limit("codes at an address", count=600, seconds=600, message=_TOO_MANY_CODES)
_CODES_IN_BROWSER = Limit("codes in a browser", count=20, seconds=600, message=_TOO_MANY_CODES)

Finder = Callable[[Q], str | None]
"""Takes a filter on `key` or `code`, and gives the path of what matches it."""

_finders: list[Finder] = []


def finder(function: Finder) -> Finder:
    """A decorator with which an app adds the things of its own that have a key and a code."""
    _finders.append(function)
    return function


@finder
def find_series(key_or_code: Q) -> str | None:
    series = Series.objects.filter(key_or_code).first()
    return series.get_absolute_url() if series else None


def path_for(request: HttpRequest, typed: str, first: Finder) -> str | None:
    """Right codes count towards the limit too, or a guesser over the limit could still find one."""
    for reading in codes.read(typed):
        if len(reading) == codes.KEY_LENGTH:  # A link, pasted or typed in capitals.
            wanted = Q(key=reading.lower())
        else:
            if browser := browser_of(request.COOKIES):
                _CODES_IN_BROWSER.spend(browser.id)
            _CODES_AT_ADDRESS.spend_at_address(request)
            wanted = Q(code=reading)
        for find in dict.fromkeys([first, *_finders]):
            if path := find(wanted):
                return path
    return None
