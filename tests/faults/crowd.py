"""Scripted players who keep playing through faults, and note what they sent and were shown.

They recover only as the pages' scripts do: a post is sent again with the same token, a lost
socket is opened again, and an unanswered action is repeated with the same version.
"""

import random
import threading
from contextlib import suppress
from http.client import HTTPException

from websockets.exceptions import WebSocketException

from games.solo.models import Run
from tests.support.visitors import Visitor

CONNECTION_ERRORS = (OSError, HTTPException, WebSocketException)
KEYS = ["left", "down", "right", "up"]


class _Stopped(Exception):
    pass


class CrowdPlayer(Visitor):
    """Plays on a thread of its own, and sends each request to any of the servers."""

    def __init__(self, servers, name, seed):
        super().__init__(servers[0], name)
        self.servers, self.rng = servers, random.Random(f"{seed}/{name}")
        self.confirmed = 0
        self.versions = {}
        """By model and id, the latest version that was shown of each run and match."""
        self.should_pause, self.has_paused = threading.Event(), threading.Event()
        self.should_stop = threading.Event()

    def run(self):
        with suppress(_Stopped):
            self.play()

    def sleep(self, seconds):
        if self.should_stop.wait(seconds):
            raise _Stopped

    def pause_if_asked(self):
        """For a player who has nothing more to see afterwards."""
        if self.should_pause.is_set():
            self.has_paused.set()
            self.sleep(None)

    def wait_for(self, condition):
        while not condition():
            self.pause_if_asked()
            self.sleep(0.2)

    def note_run(self, screen):
        """Returns the id of the screen's run, or 0 if it has none yet."""
        if run_id := int(screen.fields["run"] or 0):
            self.versions[Run, run_id] = int(screen.fields["version"])
        return run_id

    def follow(self, path, data=()):
        """Send a form twice, as if a reply was lost, and return the address that it leads to."""
        self.post(path, data)
        response = self.post(path, data)
        address = response.get("HX-Redirect") or response.get("Location")
        assert address, response.text
        return address

    def request(self, *arguments):
        while True:
            self.server = self.rng.choice(self.servers)
            with suppress(*CONNECTION_ERRORS):
                response = super().request(*arguments)
                if response.status_code != 503:
                    assert response.status_code < 500, self.server.log.read_text()
                    return response
            self.sleep(0.2)


def versions_shown(crowd):
    return [shown for player in crowd for shown in player.versions.copy().items()]


def check_versions(versions):
    for (model, pk), version in versions:
        stored = model.objects.filter(pk=pk, version__gte=version)
        assert stored.exists(), f"Version {version} of {model.__name__} {pk} was shown, and lost."
