from datetime import timedelta

import pytest
from django.utils import timezone

from games.realtime.process import this_process
from tests.matches.live.client import Client
from tests.support.browsers import session


@pytest.fixture
def game():
    """The game of a test that is not marked `in_both_games`."""
    return "ex"


@pytest.fixture
def sit(server):
    """Opens a match's socket on the real server, as a player or as a visitor."""
    clients = []

    def open_socket(match, player=None, **options):
        key = player and session(player)
        clients.append(Client(server.url, match.id, key, game=match.game, **options))
        return clients[-1]

    yield open_socket
    for client in clients:
        client.close()


@pytest.fixture
def wait(time_machine, monkeypatch):
    """Stops time, and gives a function that moves it on by so many seconds."""
    clock = this_process().clock
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    monkeypatch.setattr(clock, "_last", None)
    monkeypatch.setattr(clock, "_last_beat_worked", False)
    # Half a millisecond in, so that no rounding of a float can cross into another.
    time_machine.shift(timedelta(microseconds=500))
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))
