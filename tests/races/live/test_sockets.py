"""Races on a real server, with its timekeeper and its sockets."""

import time
from contextlib import suppress

import pytest
from websockets.exceptions import InvalidStatus

from games.races import writer
from games.races.models import Phase, Race
from games.realtime.process import this_process
from tests.races.live.sockets import open_socket, read_until, signal_in
from tests.races.racing import hosted, placings, play, racer, started
from tests.support.browsers import session
from tests.support.servers import wait_until
from tests.support.visitors import Visitor


def socket_of(server, series, player):
    return open_socket(server, series, player and session(player))


def test_only_a_racer_is_sent_a_board_and_only_after_the_countdown(server, rival):
    host = Visitor(server, "Teacher")
    series = hosted("Sam", host=host.player)
    with socket_of(server, series, racer(series, "Sam").player) as socket:
        read_until(socket, "You’re in")
        host.post(f"{series.get_absolute_url()}host/", {"do": "start"})
        *before, board = read_until(socket, "data-cells")
        assert series.latest_race().phase == Phase.RUNNING
    assert "countdown" in [signal_in(message).get("phase") for message in before]
    assert series.latest_race().seed not in "".join([*before, board])

    with socket_of(server, series, host.player) as socket:
        assert "data-tiles" not in "".join(read_until(socket, '"running"'))
    for stranger in (None, rival):
        with pytest.raises(InvalidStatus, match="403"):
            socket_of(server, series, stranger)


def test_a_removed_racers_socket_learns_nothing_until_they_are_back(server):
    series = hosted("Sam", "Kim")
    sam = racer(series, "Sam")
    writer.remove(series.pk, sam.pk)
    with open_socket(server, series, session(sam.player), "listen=1") as listening:
        with socket_of(server, series, sam.player) as socket:
            kinds = {signal_in(message).get("type") for message in read_until(socket, "reload")}
            assert kinds <= {"tick", "reload"}
        writer.let_back_in(series.pk, sam.pk)
        kinds = {signal_in(message).get("type") for message in read_until(listening, "state")}
        assert kinds <= {"tick", "state"}


def test_a_page_that_wakes_is_told_the_time_again(server):
    series = started(hosted("Sam"))
    with socket_of(server, series, series.host) as socket:
        read_until(socket, '"state"')
        socket.send('{"type": "sync"}')
        assert '"state"' in "".join(read_until(socket, '"synced"'))


def test_standings_go_out_at_most_once_a_second(server):
    series = started(hosted("Sam", "Kim", side=5))
    began, standings = time.monotonic(), 0
    with socket_of(server, series, series.host) as socket:
        while standings < 4:
            play(series, "Sam", "ldru")
            with suppress(TimeoutError):
                standings += 'data-lines="live"' in socket.recv(0.1)
    assert standings <= 1 + (time.monotonic() - began)


def test_a_race_ends_on_time_with_nobody_connected(server):
    series = started(hosted("Sam", "Kim"))
    run = play(series, "Kim", "ldru" * 5)
    deadline = this_process().clock.now() + 500
    Race.objects.update(deadline=deadline)
    wait_until(lambda: series.latest_race().phase == Phase.OVER)
    assert this_process().clock.now() > deadline
    assert placings(series.latest_race()) == [(1, "Kim", run.score), (2, "Sam", 0)]
