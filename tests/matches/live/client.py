"""A scripted player or spectator on a real socket. It knows only what a browser is sent."""

import json
import re
import time

from django.conf import settings
from websockets.sync.client import connect

_CONTROL = re.compile(r'<button [^>]*data-action="([^"]+)"([^>]*)>')


class Table:
    """One snapshot."""

    def __init__(self, html):
        self.html = html
        self.version = int(self._attribute("version"))
        self.turn = self._attribute("turn")
        self.cells = tuple(map(int, self._attribute("cells").split(",")))
        self.pulse = json.loads(re.search(r"data-pulse='(.*?)'", html)[1])

    def _attribute(self, name):
        return re.search(rf'data-{name}="(.*?)"', self.html)[1]

    @property
    def hand(self):
        return re.findall(r'data-action="play (\w+)"', self.html)

    @property
    def actions(self):
        """Every action that the page offers now."""
        found = []
        for action, attributes in _CONTROL.findall(self.html):
            if "aria-disabled" not in attributes:
                aims = re.search(r'data-aims="([^"]+)"', attributes)
                found += [f"{action} {aim}" for aim in aims[1].split(",")] if aims else [action]
        return list(dict.fromkeys(found))


class Client:
    def __init__(self, url, match_id, session=None, origin=None, game="ex", query="", cookie=None):
        """`url` is the site's, and `session` a session key; without one it is a visitor.

        `cookie` names the session's cookie, for a server that hasn't the tests' secret key.
        """
        cookie = cookie or settings.SESSION_COOKIE_NAME
        self.socket = connect(
            f"{url.replace('http', 'ws', 1)}/ws/{game}/{match_id}/{query}",
            origin=origin or url,
            additional_headers={"Cookie": f"{cookie}={session}"} if session else {},
            max_queue=None,
            open_timeout=30,
            proxy=None,
        ).__enter__()
        self.frames = []
        self.table = None

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()

    def close(self):
        self.socket.close()

    def send(self, do, **details):
        self.socket.send(json.dumps({"do": do, **details}))

    def receive(self, seconds=30):
        """The next message: a Table, or a signal as a dict."""
        frame = self.socket.recv(seconds)
        self.frames.append(frame)
        if frame == '{"type": "ping"}':
            self.socket.send('{"type": "pong"}')
        if frame.startswith("{"):
            return json.loads(frame)
        self.table = Table(frame)
        return self.table

    def until(self, condition=lambda table: True, seconds=30):
        """The latest table, as soon as it meets the condition."""
        deadline = time.monotonic() + seconds
        while not (self.table and condition(self.table)):
            self.receive(deadline - time.monotonic())
        return self.table

    def started(self):
        return self.until(lambda table: table.pulse["running"] is not None)

    def ended(self, seconds=30):
        return self.until(lambda table: table.turn == "over", seconds)

    def signal(self, kind, seconds=30):
        deadline = time.monotonic() + seconds
        while True:
            message = self.receive(deadline - time.monotonic())
            if isinstance(message, dict) and message["type"] == kind:
                return message

    def act(self, action):
        """Take an action and return the table that confirms it."""
        version = self.table.version
        self.send("act", action=action, version=version)
        while self.table.version == version:
            message = self.receive()
            assert isinstance(message, Table) or message["type"] == "tick", message
        return self.table

    def refusal(self, action, version=None):
        self.send("act", action=action, version=self.table.version if version is None else version)
        return self.signal("refused")["reason"]
