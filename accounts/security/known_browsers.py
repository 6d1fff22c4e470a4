"""A browser remembers the accounts that have logged in on it, in a signed cookie.

Its attempts to log in to those accounts are counted separately, so that somebody else's wrong
passwords can't lock it out.
"""

import secrets
from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase

from accounts.models import Player
from accounts.security.cookies import set_private_cookie

_COOKIE = f"{settings.COOKIE_PREFIX}accounts"
_MOST_ACCOUNTS = 100  # A school's computer has many users.


class _KnownAccounts(NamedTuple):
    browser_id: str
    account_ids: list[str]  # The latest comes first.


def id_if_known(request: HttpRequest, name_key: str) -> str | None:
    """The browser's lasting id, if the account of that name has logged in on it."""
    known = _read(request)
    if known and Player.objects.with_name_key(name_key).filter(pk__in=known.account_ids).exists():
        return known.browser_id
    return None


def remember(request: HttpRequest, response: HttpResponseBase, account: Player) -> None:
    browser_id, accounts = _read(request) or (secrets.token_hex(8), [])
    accounts = list(dict.fromkeys([str(account.pk), *accounts]))[:_MOST_ACCOUNTS]
    value = Signer(salt=_COOKIE).sign(":".join([browser_id, *accounts]))
    set_private_cookie(response, _COOKIE, value, settings.SESSION_COOKIE_AGE)


def _read(request: HttpRequest) -> _KnownAccounts | None:
    with suppress(KeyError, BadSignature):
        browser_id, *accounts = Signer(salt=_COOKIE).unsign(request.COOKIES[_COOKIE]).split(":")
        return _KnownAccounts(browser_id, accounts)
    return None
