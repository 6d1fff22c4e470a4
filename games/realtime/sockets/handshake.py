"""Reads the request that opens a socket: its origin, cookies and language."""

from typing import Any
from urllib.parse import urlsplit

from django.http import parse_cookie

from accounts.languages import browser_language, chosen_language
from accounts.models import Player
from accounts.security.limits import counted_address
from games.realtime.release import is_browser


def _header(scope: Any, name: bytes) -> str:
    return next((value.decode("latin1") for key, value in scope["headers"] if key == name), "")


def cookies_of(scope: Any) -> dict[str, str]:
    return parse_cookie(_header(scope, b"cookie"))


def is_from_this_site(scope: Any) -> bool:
    """Stricter than Channels' validator, which lets in a page on another port of the same host."""
    origin, host = _header(scope, b"origin").lower(), _header(scope, b"host").lower()
    try:
        return urlsplit(origin).netloc == host
    except ValueError:
        return False


def is_from_old_page(scope: Any, query: dict[str, str]) -> bool:
    """Pages of release 1.1.0 name their language but not their release."""
    is_old = "language" in query and "release" not in query
    return is_old and is_browser(_header(scope, b"user-agent"))


def address_of(scope: Any) -> str:
    return counted_address((scope.get("client") or [""])[0]) or ""


def language_of(scope: Any, player: Player | None) -> str:
    """The language that a new page would get."""
    choice = chosen_language(player, cookies_of(scope))
    return choice or browser_language(_header(scope, b"accept-language"))
