"""A browser's cookies and requests without the browser, against a real server."""

from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpResponse

from accounts.models import Player
from tests.matches.live.client import Client
from tests.support.browsers import session

_CSRF_SECRET = "x" * 32


def session_cookie_in(cookies):
    """The name of the session's cookie, which depends on the server's secret key."""
    return next(name for name in cookies if name.endswith("_session"))


class Visitor:
    """Enough like Django's test client for tests.solo.playing.Screen. Its server may change."""

    def __init__(self, server, name=None):
        """With a name it has a new account, in the database that the test is looking at."""
        self.server = server
        self.cookies = {settings.CSRF_COOKIE_NAME: _CSRF_SECRET}
        if name:
            self.player = Player.objects.create_user(name)
            self.cookies[settings.SESSION_COOKIE_NAME] = session(self.player)

    def get(self, path, query=None):
        return self.request("GET", f"{path}?{urlencode(query)}" if query else path, None, {})

    def post(self, path, data=(), headers=None):
        own = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        own["X-CSRFToken"] = self.cookies[settings.CSRF_COOKIE_NAME]
        return self.request("POST", path, urlencode(data), own | (headers or {}))

    def press(self, path, **data):
        """Press one of the lobby's buttons, and return the id of the match that it leads to."""
        response = self.post(path, data)
        assert response.status_code in (200, 204), response.text
        return response.get("HX-Redirect", "//").split("/")[2]

    def sit_down(self, match_id, game="ex"):
        cookie = session_cookie_in(self.cookies)
        return Client(self.server.url, match_id, self.cookies[cookie], game=game, cookie=cookie)

    def request(self, method, path, body, headers):
        cookie = "; ".join(map("=".join, self.cookies.items()))
        with closing(HTTPConnection(self.server.host, self.server.port, timeout=60)) as http:
            http.request(method, path, body, headers | {"Cookie": cookie})
            reply = http.getresponse()
            content = reply.read()
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: c.coded_value for name, c in SimpleCookie(line).items()}
        return HttpResponse(content, status=reply.status, headers=dict(reply.headers))
