"""The names of the site's cookies.

Browsers share cookies between all the ports of a host, so under Django's usual names another site
on the same machine would overwrite or delete them.
"""

from collections.abc import Callable, Mapping

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase

# The names that release 1.0.0 used. Each is read when a browser lacks the cookie's own name.
OLD_SESSION = "sessionid"
_OLD_NAMES = {
    "tiledeck_speed": "speed",
    "tiledeck_theme": "theme",
    "tiledeck_tutorial": "tutorial",
}

_View = Callable[[HttpRequest], HttpResponse]


def read_old_names(get_response: _View) -> _View:
    """Middleware that files each cookie with an old name under its own name too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        for name, old_name in _OLD_NAMES.items():
            if old_name in request.COOKIES:
                request.COOKIES.setdefault(name, request.COOKIES[old_name])
        return get_response(request)

    return middleware


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    names = [settings.SESSION_COOKIE_NAME, *settings.SESSION_COOKIE_NAMES_OF_OLD_KEYS, OLD_SESSION]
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
