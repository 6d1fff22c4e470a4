"""HTTP as a logged-in player's browser sends it, over one kept connection."""

import gzip
import secrets
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from benchmarks.figures import Failure

_CSRF_TOKEN = secrets.token_hex(16)


class Reply(NamedTuple):
    headers: list[tuple[str, str]]
    body: bytes
    """As it was sent."""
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
        return self._ask("GET", path, session, None, {})

    def poll(self, path: str, session: str) -> Reply:
        return self._ask("GET", path, session, None, {"HX-Request": "true"})

    def post(self, path: str, session: str, **fields: object) -> Reply:
        """As htmx does."""
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": self._url,
            "HX-Request": "true",
            "HX-Target": "game",
            "X-CSRFToken": _CSRF_TOKEN,
        }
        return self._ask("POST", path, session, urlencode(fields).encode(), headers)

    def _ask(
        self, method: str, path: str, session: str, form: bytes | None, headers: dict[str, str]
    ) -> Reply:
        cookie = f"csrftoken={_CSRF_TOKEN}; sessionid={session}"
        headers |= {"Accept": "*/*", "Accept-Encoding": "gzip, deflate, br", "Cookie": cookie}
        self._http.request(method, path, form, headers)
        response = self._http.getresponse()
        body = response.read()
        is_packed = response.getheader("Content-Encoding") == "gzip"
        text = (gzip.decompress(body) if is_packed else body).decode()
        if response.status != 200:
            raise Failure(f"{method} {path} got {response.status}: {text[:300]}")
        return Reply(response.getheaders(), body, text)
