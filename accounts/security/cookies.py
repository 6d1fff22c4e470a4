"""The names of the site's cookies.

Browsers share cookies between all the ports of a host, so under Django's usual names another site
on the same machine would overwrite or delete them.
"""

from collections.abc import Mapping

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpResponseBase

_SESSION_NAME_IN_1_0_0 = "sessionid"


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    """The key under the cookie's name, or else under a name that the site gave it before."""
    old_names = [*settings.SESSION_COOKIE_NAMES_OF_OLD_KEYS, _SESSION_NAME_IN_1_0_0]
    names = [settings.SESSION_COOKIE_NAME, *old_names]
    key = next(filter(None, map(cookies.get, names)), "")
    # PostgreSQL would raise an error if asked for a key with a NUL in it.
    return key if key.isalnum() else None


def set_private_cookie(
    response: HttpResponseBase, name: str, value: str, max_age: int | None = None
) -> None:
    """Set a cookie that is guarded like the session's: hidden from scripts and other sites."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age, secure=secure, httponly=True, samesite="Lax")


class MessageStorage(CookieStorage):
    cookie_name = f"{settings.COOKIE_PREFIX}messages"
