"""Tells one browser from another before it has a session, by a signed cookie with a random id."""

import secrets
import time
from collections.abc import Mapping
from typing import NamedTuple

from django.conf import settings
from django.http import HttpResponseBase

from accounts.security.cookies import set_signed_list, signed_list_in

_PREFIX = f"{settings.COOKIE_PREFIX}browser_"
_MOST_IDENTITIES = 20


class Browser(NamedTuple):
    id: str
    first_seen: int  # a Unix time
    first_csrf_secret: str


def identities_in(cookies: Mapping[str, str]) -> list[Browser]:
    """Every identity that a browser was given, in the order in which it received them.

    Tabs that open at the same moment are each given one. The id is part of the cookie's name, so
    that a later reply adds a cookie and can't replace the one that an earlier tab has used.
    """
    found = []
    for name in [name for name in cookies if name.startswith(_PREFIX)][:_MOST_IDENTITIES]:
        if values := signed_list_in(cookies, name):
            found.append(Browser(name.removeprefix(_PREFIX), int(values[0]), values[1]))
    return found


def browser_of(cookies: Mapping[str, str]) -> Browser | None:
    return next(iter(identities_in(cookies)), None)


def give_identity(response: HttpResponseBase, csrf_secret: str) -> None:
    """The cookie lasts until the browser is closed."""
    set_signed_list(response, _PREFIX + secrets.token_hex(12), [str(int(time.time())), csrf_secret])
