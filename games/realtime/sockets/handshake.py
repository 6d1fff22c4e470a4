"""Reads the request that opens a socket: its origin, cookies, parameters and language."""

from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from accounts.languages import browser_language, chosen_language, is_offered
from accounts.models import Player
from games.realtime.release import is_browser


def _header(scope: Any, name: bytes) -> str:
    return next((value.decode("latin1") for key, value in scope["headers"] if key == name), "")


def cookies_of(scope: Any) -> dict[str, str]:
    return parse_cookie(_header(scope, b"cookie"))


def is_from_this_site(scope: Any) -> bool:
    """Stricter than Channels' validator, which lets in a page on another port of the same host."""
    origin, host = _header(scope, b"origin").lower(), _header(scope, b"host").lower()
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        is_same = urlsplit(origin).netloc == host
    except ValueError:
        return False
    return is_same and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


def is_from_old_page(scope: Any) -> bool:
    """Pages of release 1.1.0 name their language but not their release."""
    query = query_of(scope)
    return (
        "language" in query and "release" not in query and is_browser(_header(scope, b"user-agent"))
    )


def address_of(scope: Any) -> str:
    return str((scope.get("client") or [""])[0])


def query_of(scope: Any) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin1")))


def language_of(scope: Any, player: Player | None) -> str:
    """The language that the socket's address names, or else the one that a new page would get."""
    of_page = query_of(scope).get("language", "")
    if is_offered(of_page):
        return of_page
    choice = chosen_language(player, cookies_of(scope))
    return choice or browser_language(_header(scope, b"accept-language"))
