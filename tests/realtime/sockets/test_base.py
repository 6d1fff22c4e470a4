"""The base class of all sockets, on a real server."""

import json
from contextlib import ExitStack

import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from accounts.models import Player
from games.matches.play.pairing import start_match
from games.realtime.models import Connection
from games.realtime.release import current_release
from games.realtime.sockets.base import SESSION_CHANGED
from games.realtime.sockets.limits import SOCKETS_PER_PLAYER
from tests.support.browsers import session


@pytest.fixture
def open_socket(server):
    def open_(path, key=None, **options):
        socket = connect(
            server.url.replace("http", "ws", 1) + path,
            origin=server.url,
            additional_headers={"Cookie": f"{settings.SESSION_COOKIE_NAME}={key}"} if key else {},
            proxy=None,
            **options,
        )
        return sockets.enter_context(socket)

    with ExitStack() as sockets:
        yield open_


def signal(socket, kind):
    for _ in range(20):
        frame = socket.recv(30)
        if frame.startswith("{") and (message := json.loads(frame))["type"] == kind:
            return message
    raise AssertionError(f"No {kind} came.")


def test_a_page_of_another_release_is_told_so_and_nothing_else(open_socket, player):
    socket = open_socket("/ws/lobby/?release=other", session(player))
    assert json.loads(socket.recv(30)) == {"type": "release", "release": current_release()}
    with pytest.raises(ConnectionClosed):
        socket.recv(30)


def test_a_page_of_1_1_0_is_refused_and_a_program_is_not(open_socket):
    with pytest.raises(InvalidStatus):
        open_socket("/ws/lobby/?language=en", user_agent_header="Mozilla/5.0")
    assert 'id="offers"' in open_socket("/ws/lobby/?language=en").recv(30)


def test_a_page_with_a_clock_gets_a_pulse_and_an_answer_to_a_sync(open_socket):
    socket = open_socket(f"/ws/lobby/?release={current_release()}&clock=1")
    signal(socket, "pong")
    socket.send('{"type": "sync"}')
    signal(socket, "tick")
    signal(socket, "synced")


def test_alerts_are_for_players_and_store_nothing(open_socket, player, rival):
    with pytest.raises(InvalidStatus):
        open_socket("/ws/alerts/")
    signal(open_socket("/ws/alerts/?player=needed"), "logged_out")

    socket = open_socket("/ws/alerts/", session(player))
    assert signal(socket, "alerts")["alerts"] == []
    assert not Connection.objects.exists()
    match = start_match(player, rival, game="ex")
    (alert,) = signal(socket, "alerts")["alerts"]
    assert (alert["url"], alert["isUrgent"]) == (match.get_absolute_url(), True)


def test_a_players_alert_sockets_are_limited_apart_from_their_others(open_socket, player):
    key = session(player)
    for _ in range(SOCKETS_PER_PLAYER):
        open_socket("/ws/alerts/", key)
    assert signal(open_socket("/ws/alerts/", key), "closing")["retry_after"] == 10
    assert 'id="own"' in open_socket("/ws/lobby/", key).recv(30)


def test_a_socket_is_closed_when_another_process_changes_the_password(open_socket, player):
    socket = open_socket("/ws/alerts/", session(player))
    signal(socket, "alerts")
    Player.objects.filter(pk=player.pk).update(password="another")
    with pytest.raises(ConnectionClosed) as closing:
        signal(socket, "anything")
    assert closing.value.rcvd.code == SESSION_CHANGED
