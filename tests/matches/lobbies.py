"""Helpers for the tests of the lobby and of ratings."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from django.conf import settings
from django.db import connection
from django.test import Client
from websockets.sync.client import connect

from accounts.models import Player
from games.matches.play import changes, writer
from games.rules.refusals import Refused

HTMX = {"HX-Request": "true"}


def account(name):
    return Player.objects.create_user(name)


def client_of(player):
    client = Client()
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    return client


def resign(match, seat):
    writer.change(match.id, partial(changes.resign, seat=seat))


def call_off(match):
    writer.change(match.id, partial(changes.call_off, seat=0))


def at_once(*jobs):
    """Run each job on a thread of its own. Returns their results, or their refusals."""
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        except Refused as refused:
            return refused
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def lobby_socket(server, session="", origin=None):
    return connect(
        f"{server.url.replace('http', 'ws')}/ws/lobby/",
        origin=origin or server.url,
        additional_headers={"Cookie": f"{settings.SESSION_COOKIE_NAME}={session}"},
        open_timeout=30,
        proxy=None,
    )


def section_when(socket, name, condition):
    """Read a lobby's socket until it sends this section in a state that meets the condition."""
    for _ in range(30):
        parts = re.split(r'(?=<\w+ id="(?:own|offers|matches)")', socket.recv(30))
        for part in parts:
            if re.match(rf'<\w+ id="{name}"', part) and condition(part):
                return part
    raise AssertionError(f"The section {name} never met the condition.")
