"""The live side of the practice bots, with bots that are written for the test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.bots.ex import BOTS
from games.matches.live import bots
from games.matches.play import changes, writer
from games.matches.play.pairing import start_practice
from games.realtime.database import DatabaseThreads
from games.realtime.process import Process
from tests.matches.tables import do, play, stored


@pytest.fixture
def match(transactional_db, player):
    match = start_practice(player, "easy", game="ex", first=0)
    do(match, changes.arrive, 0)
    play(match, "play energy1", "end", "end", "end", "end", "end")
    return match


@pytest.fixture
def take_turn(match, monkeypatch):
    """Plays the bot's turn here and with no pauses, as `servers` processes would at once."""
    process = Process()
    process.database = process.writes = DatabaseThreads(1, "test")
    monkeypatch.setattr(bots, "pause_before", lambda *arguments: 0)

    async def race(state, servers):
        await asyncio.gather(*(bots.BotTurns(process).play(state) for _ in range(servers)))
        await process.database.call(lambda: connection.close())

    def take(bot, servers=1):
        monkeypatch.setitem(BOTS, "easy", bot)
        with ThreadPoolExecutor(1) as worker:
            monkeypatch.setattr(bots.workers.bot_turns, "submit", worker.submit)
            asyncio.run(race(writer.read(match.id), servers))
        return [step.action for step in stored(match).replay()][6:]

    return take


def test_a_bot_gets_its_seats_view_with_the_whole_history(match, take_turn):
    views = []
    hand = stored(match).position.players[1].hand
    assert take_turn(lambda view, rng: views.append(view) or ["end"]) == ["end"]
    [view] = views
    assert (view.seat, view.hand, len(view.history)) == (1, hand, 6)
    assert view.history[0] == (0, match.opening.board, "play energy1")


def test_a_bot_is_asked_again_while_it_is_on_turn(take_turn):
    actions = take_turn(lambda view, rng: ["end"] if view.energy == 2 else ["play energy1"])
    assert actions == ["play energy1", "play energy1", "end"]


def test_two_servers_play_a_turn_once(take_turn, caplog):
    actions = take_turn(lambda view, rng: ["play energy1", "buy energy1", "end"], servers=2)
    assert actions == ["play energy1", "buy energy1", "end"]
    assert not caplog.records


@pytest.mark.parametrize(
    "bot",
    [
        lambda view, rng: 1 / 0,
        lambda view, rng: [],
        lambda view, rng: None,
        lambda view, rng: [["end"]],
        lambda view, rng: ["buy win"],
        lambda view, rng: ["resign"],
    ],
    ids=["raises", "no actions", "no list", "no text", "illegal", "not an action"],
)
def test_a_bot_that_fails_loses_its_turn_and_is_logged(match, take_turn, caplog, bot):
    assert take_turn(bot) == ["end"]
    assert "loses its turn" in caplog.text
    assert play(match, "play energy1").is_running


def test_a_bot_that_hangs_loses_its_turn(take_turn, monkeypatch):
    monkeypatch.setattr(bots, "TIME_LIMIT_SECONDS", 0)
    assert take_turn(lambda view, rng: ["play energy1"]) == ["end"]


def test_a_bot_pauses_for_people_and_hurries_when_short_of_time():
    assert bots.pause_before(False, 600_000, 10) == 0.75
    assert bots.pause_before(True, 600_000, 10) == 0.25
    assert bots.pause_before(False, 10_000, 10) < 0.05
    assert bots.pause_before(False, 10_000, 0) == 0.75


def test_on_a_short_clock_a_bot_can_be_followed_and_has_time_for_a_long_match():
    clock_ms, pauses = 60_000, []
    for _ in range(200):
        pauses.append(bots.pause_before(False, clock_ms, 1))
        clock_ms -= pauses[-1] * 1000
    assert min(pauses[:40]) > 0.4
    assert clock_ms > 4000
