"""HTTP as a logged-in player's browser sends it, over one keep-alive connection."""

import gzip
import secrets
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from benchmarks.figures import Failure
from benchmarks.support.servers import SESSION_COOKIE

_CSRF_TOKEN = secrets.token_hex(16)

EVERY_CLIENTS_HEADERS = {"Accept-Language": "en"}
"""Sockets and Chromium send these too. `--language` changes them."""


def _headers(session: str) -> dict[str, str]:
    cookie = f"tiledeck_csrf={_CSRF_TOKEN}; {SESSION_COOKIE}={session}"
    own = {"Accept": "*/*", "Accept-Encoding": "gzip, deflate, br", "Cookie": cookie}
    return own | EVERY_CLIENTS_HEADERS


def post_headers(origin: str, session: str) -> dict[str, str]:
    """As htmx sends them."""
    return _headers(session) | {
        "Content-Type": "application/x-www-form-urlencoded",
        "Origin": origin,
        "HX-Request": "true",
        "X-CSRFToken": _CSRF_TOKEN,
    }


class Reply(NamedTuple):
    headers: list[tuple[str, str]]
    body: bytes
    """Still compressed, if it was sent so."""
    text: str


class Browser:
    def __init__(self, url: str) -> None:
        self._url = url
        self._http = HTTPConnection(urlsplit(url).netloc, timeout=60)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def get(self, path: str, session: str) -> Reply:
        return self._ask("GET", path, None, _headers(session))

    def poll(self, path: str, session: str) -> Reply:
        return self._ask("GET", path, None, _headers(session) | {"HX-Request": "true"})

    def post(self, path: str, session: str, **fields: object) -> Reply:
        return self._ask("POST", path, urlencode(fields).encode(), post_headers(self._url, session))

    def _ask(self, method: str, path: str, form: bytes | None, headers: dict[str, str]) -> Reply:
        self._http.request(method, path, form, headers)
        response = self._http.getresponse()
        body = response.read()
        is_packed = response.getheader("Content-Encoding") == "gzip"
        text = (gzip.decompress(body) if is_packed else body).decode()
        if response.status not in (200, 204):
            raise Failure(f"{method} {path} got {response.status}: {text[:300]}")
        return Reply(response.getheaders(), body, text)
