"""A browser remembers the accounts that have logged in on it, in a signed cookie.

Its attempts to log in to those accounts are counted separately, so that somebody else's wrong
passwords can't lock it out.
"""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from accounts.models import Player
from accounts.security.cookies import set_signed_list, signed_list_in

# It holds the browser's id and then the accounts' ids, the latest first.
_COOKIE = f"{settings.COOKIE_PREFIX}accounts"
_MOST_ACCOUNTS = 100  # A school's computer has many users.


def id_if_known(request: HttpRequest, name_key: str) -> str | None:
    """The browser's lasting id, if the account of that name has logged in on it."""
    browser_id, ids = _read(request)
    return browser_id if Player.objects.with_name_key(name_key).filter(pk__in=ids) else None


def remember(request: HttpRequest, response: HttpResponseBase, account: Player) -> None:
    browser_id, ids = _read(request)
    ids = list(dict.fromkeys([str(account.pk), *ids]))[:_MOST_ACCOUNTS]
    set_signed_list(response, _COOKIE, [browser_id, *ids], settings.SESSION_COOKIE_AGE)


def _read(request: HttpRequest) -> tuple[str, list[str]]:
    browser_id, *ids = signed_list_in(request.COOKIES, _COOKIE) or [secrets.token_hex(8)]
    return browser_id, ids
