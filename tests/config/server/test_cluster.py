"""Two processes on PostgreSQL and Redis are one site."""

import itertools
import random
import re
import signal

import pytest
from websockets.sync.client import connect

from games.inbox.models import Notice, Stage
from games.matches.models import Match
from games.matches.ratings.models import RatingChange
from games.solo.models import Run
from tests.inbox.stand_in import PushService
from tests.matches import tables
from tests.matches.by_days.helpers import by_days
from tests.solo.playing import Screen
from tests.support.audit import assert_awarded_once, assert_games_replay
from tests.support.servers import wait_until
from tests.support.visitors import Visitor


@pytest.fixture
def servers(site, look_at, postgresql, redis_server):
    shared = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis_server.url()}
    pair = [site(**shared, TILEDECK_LIMIT_FACTOR="1").launch() for _ in range(2)]
    yield [look_at(server.wait()) for server in pair]
    for server in pair:
        server.assert_no_traceback()


def first_found(pattern, socket):
    return next(found for _ in range(20) if (found := re.search(pattern, socket.recv(30))))


@pytest.mark.sweep
def test_players_on_two_processes_meet_in_the_lobby_and_play_a_match(servers):
    ada, bo = Visitor(servers[0], "Ada"), Visitor(servers[1], "Bo")
    url = bo.server.url
    with connect(f"ws{url[4:]}/ws/lobby/", origin=url, proxy=None) as lobby:
        lobby.recv(30)
        ada.press("/ex/offers/", rated="on")
        match_id = bo.press(first_found(r"/ex/offers/\w+/accept/", lobby)[0])

    rng = random.Random(1)
    with ada.sit_down(match_id) as one, bo.sit_down(match_id) as other:
        one.started(), other.started()
        for _ in range(150):
            mover, waiter = (one, other) if one.table.turn == "you" else (other, one)
            played = mover.act(rng.choice(mover.table.actions))
            relayed = waiter.until(lambda table, played=played: table.version == played.version)
            assert relayed.cells == played.cells
            if played.turn == "over":
                break
        else:
            one.send("resign")
        assert one.ended().version == other.ended().version
    assert RatingChange.objects.count() == 2
    assert_games_replay()
    assert_awarded_once()


@pytest.mark.sweep
def test_presence_crosses_processes_and_a_timeout_is_recorded_once(servers):
    ada, bo = Visitor(servers[0], "Ada"), Visitor(servers[1], "Bo")
    ada.press("/ex/offers/", minutes=5, rated="on")
    match = Match.objects.get(pk=bo.press("/ex/quick/", minutes=5, rated="on"))
    passes = ["end"] * 12  # Enough for the match to be rated in full.
    with ada.sit_down(match.id) as stays:
        with bo.sit_down(match.id) as leaves:
            leaves.started()
            tables.play(match, *passes)
        stays.until(lambda table: table.pulse["claim"] is not None)
        tables.age(match, 5 * 60 - 1)
        stays.ended()
    assert [step.action for step in tables.stored(match).replay()] == [*passes, "timeout"]
    assert RatingChange.objects.count() == 2


@pytest.mark.sweep
def test_a_bot_plays_each_turn_once_and_outlives_its_process(servers):
    ada = Visitor(servers[0], "Ada")
    match = Match.objects.get(pk=ada.press("/ex/practise/", level="easy"))
    with ada.sit_down(match.id) as first_tab:
        first_tab.started()
        ada.server = servers[1]
        with ada.sit_down(match.id) as second_tab:
            for is_last in (False, True):
                first_tab.until(lambda table: table.turn == "you", seconds=60)
                version = first_tab.act("end").version
                if is_last:
                    servers[0].stop(signal.SIGKILL)
                second_tab.until(lambda t, v=version: t.turn == "you" and t.version > v, 60)
    ends = [step.seat for step in tables.stored(match).replay() if step.action == "end"]
    assert ends[-4:] == [0, 1, 0, 1]
    assert "loses its turn" not in servers[0].log.read_text() + servers[1].log.read_text()
    assert_games_replay()


@pytest.mark.sweep
def test_a_guest_and_their_limits_follow_them_from_process_to_process(servers):
    guest, turns = Visitor(servers[0]), itertools.cycle(servers)
    screen = Screen(guest, "/classic/")
    for guest.server in itertools.islice(turns, 6):
        assert screen.move().status_code == 200
    assert Run.objects.get().moves_made == 6

    def is_refused_by(server):
        guest.server = server
        return guest.post("/ex/offers/").status_code == 429

    # The second process sees one offer at most, or two if the limit's window turns over.
    assert any(
        any(is_refused_by(servers[0]) for _ in range(250)) and is_refused_by(servers[1])
        for _ in range(2)
    )


@pytest.mark.sweep
def test_two_processes_push_each_notice_once(servers, request):
    service = PushService()
    request.addfinalizer(service.close)
    ada, browsers = Visitor(servers[0], "Ada"), []
    for number in range(10):
        rival, browser = Visitor(servers[number % 2], f"Rival{number}"), service.new_browser()
        assert rival.post("/inbox/push/on/", browser.form).status_code == 204
        browsers.append(browser)
        by_days(rival.player, ada.player)
    wait_until(lambda: Notice.objects.filter(stage=Stage.WARNING).count() == len(browsers))
    assert [browser.titles for browser in browsers] == [["Your turn against Ada"]] * len(browsers)
