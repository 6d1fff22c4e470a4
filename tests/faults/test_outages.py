"""While the database can't save, a player is told so. Afterwards the game goes on from there."""

import resource
import sys
from contextlib import contextmanager

import pytest

from games.matches.models import Match
from games.realtime.sockets.base import DATABASE_DOWN
from games.solo.models import Run
from tests.solo.playing import Screen
from tests.support.audit import assert_games_replay
from tests.support.visitors import Visitor

KEPT = "Everything up to here is kept."


def play_through(server, outage, look_at):
    ada, bo = Visitor(look_at(server), "Ada"), Visitor(server, "Bo")
    screen = Screen(ada, "/classic/")
    screen.move()
    ada.press("/ex/offers/")
    match_id = bo.press("/ex/quick/")
    with ada.sit_down(match_id) as one, bo.sit_down(match_id) as other:
        one.started(), other.started()
        first, second = (one, other) if one.table.turn == "you" else (other, one)
        first.act("end")
        second.until(lambda table: table.version == 1)

        with outage():
            refused = screen.move()
            assert (refused.status_code, KEPT in refused.text) == (503, True)
            newcomer = Visitor(server)
            assert KEPT in newcomer.post("/ex/practise/", {"level": "easy"}).text
            second.send("act", action="end", version=1)
            assert second.signal("unavailable")["reason"] == DATABASE_DOWN
            assert first.signal("unavailable")["reason"] == DATABASE_DOWN
            for path in ["/", "/classic/", "/daily/", "/ex/", f"/ex/{match_id}/"]:
                page = ada.get(path)
                assert page.status_code == 200 or KEPT in page.text

        assert screen.move().status_code == 200
        while second.table.version == 1:  # A socket's kept connection may be a dead one.
            second.send("act", action="end", version=1)
            second.receive()
        first.until(lambda table: table.version == 2)

    look_at(server)
    assert Run.objects.get().moves_made == 2
    assert [step.action for step in Match.objects.get().replay()] == ["end", "end"]
    assert_games_replay()


@pytest.mark.sweep
def test_a_database_that_is_down(site, look_at, postgresql):
    @contextmanager
    def outage():
        postgresql.stop()
        yield
        postgresql.start()

    server = site(DATABASE_URL=postgresql.new_database()).start()
    play_through(server, outage, look_at)
    server.assert_no_traceback()


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_disk_that_is_full(site, look_at):
    @contextmanager
    def outage():
        # Every write to a file now fails, the log's included.
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)

    server = site().start()
    play_through(server, outage, look_at)
