"""Reads and sets the site's cookies, whose names all start with "tiledeck_".

Browsers share cookies between all the ports of a host, so under Django's usual names another site
on the same machine would overwrite or delete them.
"""

from collections.abc import Mapping
from contextlib import suppress

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.signing import BadSignature, Signer
from django.http import HttpResponseBase

_SESSION_NAME_IN_1_0_0 = "sessionid"


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    """The session's key, from the cookie with the current name or else with an earlier one."""
    old_names = [*settings.SESSION_COOKIE_NAMES_OF_OLD_KEYS, _SESSION_NAME_IN_1_0_0]
    names = [settings.SESSION_COOKIE_NAME, *old_names]
    return next(filter(None, map(cookies.get, names)), None)


def set_private_cookie(
    response: HttpResponseBase, name: str, value: str, max_age: int | None = None
) -> None:
    """Set a cookie that is guarded like the session's: hidden from scripts and other sites."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age, secure=secure, httponly=True, samesite="Lax")


def set_signed_list(
    response: HttpResponseBase, name: str, values: list[str], max_age: int | None = None
) -> None:
    set_private_cookie(response, name, Signer(salt=name).sign(":".join(values)), max_age)


def signed_list_in(cookies: Mapping[str, str], name: str) -> list[str]:
    """Empty if the cookie is missing or forged."""
    with suppress(KeyError, BadSignature):
        return Signer(salt=name).unsign(cookies[name]).split(":")
    return []


class MessageStorage(CookieStorage):
    cookie_name = f"{settings.COOKIE_PREFIX}messages"
