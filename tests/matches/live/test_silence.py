"""A timed practice match pauses from when its player was last heard, if the connection is lost."""

import pytest

from games.matches.play import changes, writer
from games.matches.play.pairing import start_practice
from games.realtime import presence
from games.realtime.models import Connection
from games.realtime.process import this_process
from games.realtime.silence import SILENT_PAGE_MS
from tests.matches.live.client import Client
from tests.matches.live.lines import line_to
from tests.matches.tables import arrange, begin, do, play, refused, stored
from tests.support.browsers import session
from tests.support.servers import wait_until

pytestmark = pytest.mark.django_db


@pytest.fixture
def match(player):
    return start_practice(player, "easy", game="ex", minutes=5, first=0)


def open_tab(match, player):
    connection = this_process().presence.new_connection(player.pk, match.id)
    writer.change(match.id, changes.note_pings)
    presence.store(connection)
    return connection


def fall_silent(tab, last_heard_at):
    presence.delete(Connection.objects.filter(pk=tab.pk), last_heard_at)


def now():
    return this_process().clock.now()


@pytest.mark.parametrize("used", [10, 299])
def test_only_the_time_up_to_the_last_sign_is_charged(wait, match, player, used):
    tab = open_tab(match, player)
    wait(used)
    last_heard_at = now()
    wait(SILENT_PAGE_MS / 1000 - 0.1)
    assert stored(match).deadline > now()
    fall_silent(tab, last_heard_at)
    wait(60)
    state = do(match, changes.arrive, 0)
    assert state.is_running
    assert state.clocks_at(now()) == ((300 - used) * 1000, 300_000)


def test_time_that_ran_out_before_the_last_sign_is_still_a_loss(wait, match, player):
    tab = open_tab(match, player)
    wait(300)
    last_heard_at = now()
    wait(SILENT_PAGE_MS / 1000 - 0.1)
    fall_silent(tab, last_heard_at)
    assert (stored(match).reason, match.winner) == ("timeout", 1)


def test_the_timekeepers_wait_gives_no_time_to_play(wait, match, player):
    open_tab(match, player)
    wait(300)
    with refused("The match is over"):
        play(match, "end")
    assert stored(match).reason == "timeout"


def test_between_people_the_timekeeper_does_not_wait(wait, player, rival):
    match = begin(player, rival, minutes=5)
    play(match, "end", "end")
    assert stored(match).deadline == now() + 300_000


def test_a_silent_tab_gives_no_time_back_while_another_is_open(wait, match, player):
    silent, _ = open_tab(match, player), open_tab(match, player)
    last_heard_at = now()
    wait(3)
    fall_silent(silent, last_heard_at)
    state = writer.read(match.id)
    assert (state.is_running, state.clocks_at(now())[0]) == (True, 297_000)


def test_a_lost_connection_pauses_the_match_even_as_its_time_runs_out(server, sit, match, player):
    with line_to(server) as line:
        tab = Client(line.url, match.id, session(player), query="?clock=1")
        tab.started()
        tab.send("sync")
        used = 300_000 - tab.signal("tick")["clocks"][0]
        line.is_dead = True
        # Less time is left than it takes to notice the silence.
        arrange(match, clock_ms=used + 2_000)
        wait_until(lambda: not Connection.objects.exists())
    tab.close()
    state = writer.read(match.id)
    assert state.is_paused
    assert state.elapsed(now()) < state.clocks[0]
    assert sit(match, player).started().turn == "you"


def test_a_player_who_is_here_loses_on_time_without_the_wait(sit, match, player):
    tab = sit(match, player, query="?clock=1")
    tab.started()
    arrange(match, clock_ms=1)
    tab.until(lambda table: table.pulse["clocks"][0] == 0)
    tab.send("sync")
    tab.signal("tick")
    assert stored(match).reason == "timeout"
