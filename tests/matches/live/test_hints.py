"""Hints in practice."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from django.db import connection

from games.bots.ex import BOTS
from games.matches import registry
from games.matches.ex.hints import steps
from games.matches.live import bots, hints
from games.matches.page import whole_log
from games.matches.play import changes, from_here, writer
from games.matches.play.pairing import start_practice
from games.realtime.database import DatabaseThreads
from tests.matches.lobbies import resign
from tests.matches.tables import begin, do, in_both_games, play, refused, stored


@pytest.fixture
def match(transactional_db, player):
    match = start_practice(player, "easy", game="ex", first=0, hints=True)
    do(match, changes.arrive, 0)
    return match


@pytest.fixture
def ask(monkeypatch, player):
    """Asks for a hint here, with a thread in place of the worker process."""

    async def hint(match):
        database = DatabaseThreads(1, "test")
        try:
            return await hints.hint(database, match.id, 0, player.pk)
        finally:
            await database.call(lambda: connection.close())

    with ThreadPoolExecutor(1) as worker:
        monkeypatch.setattr(bots.workers.bot_turns, "submit", worker.submit)
        yield lambda match: asyncio.run(hint(match))


def test_hard_is_shown_only_the_players_view(match, ask, monkeypatch):
    views = []
    monkeypatch.setitem(BOTS, "hard", lambda view, rng: views.append(view) or ["end"])
    state = play(match, "end", "end")
    version, [step] = ask(match)
    assert (version, step.text) == (2, "End the turn")
    assert views[0]._replace(history=()) == state.view(0)._replace(history=())
    assert stored(match).version == 2


def test_there_is_no_hint_on_the_bots_turn_or_after_the_end(match, ask):
    play(match, "end")
    with refused("not your turn"):
        ask(match)
    resign(match, 0)
    with refused("over"):
        ask(match)


def test_hints_are_limited(match, ask, monkeypatch, time_machine):
    time_machine.move_to(match.created_at, tick=False)
    monkeypatch.setitem(BOTS, "hard", lambda view, rng: ["end"])
    for _ in range(hints.LIMIT.count):
        ask(match)
    with refused("Too many hints"):
        ask(match)


def test_a_failed_hint_costs_nothing(match, ask, monkeypatch, caplog):
    monkeypatch.setitem(BOTS, "hard", lambda view, rng: 1 / 0)
    with refused("no hint just now"):
        ask(match)
    assert "No hint could be given" in caplog.text
    assert stored(match).version == 0


def test_a_plan_is_put_in_words_with_its_buttons_and_cells():
    assert [step.action for step in steps(["play draw2", "play move1"])] == ["play free"]
    plan = ["play tile2 4", "play swap 0 8", "play reduce", "slide up", "buy move2", "end"]
    assert [step[1:] for step in steps(plan)] == [
        ("Play Tile 2, centre", '[data-action="play tile2"]', (4,)),
        ("Swap top left and bottom right", '[data-action="play swap"]', (0, 8)),
        ("Play Reduce 8%", '[data-action="play reduce"]', ()),
        ("Slide up", '[data-action="slide up"]', ()),
        ("Buy 2 Moves", '[data-action="buy move2"]', ()),
        ("End the turn", '[data-action="end"]', ()),
    ]


@in_both_games
def test_following_hints_on_a_socket_plays_hards_turn(sit, player, game):
    match = start_practice(player, "easy", game=game, first=0, minutes=0, hints=True)
    client = sit(match, player)
    client.started()
    hard = registry.get(game).bots["hard"]
    while client.table.turn == "you":
        view = writer.read(match.id).view(0)
        plans = (hard(view, Random(seed)) for seed in range(60))  # Hard breaks ties at random.
        client.send("hint")
        hint = client.signal("hint")
        actions = [step["action"] for step in hint["steps"]]
        assert hint["version"] == client.table.version
        assert actions in (["play free"] if match.rules.is_routine(p[0]) else p for p in plans)
        for action in actions:
            client.act(action)
    client.until(lambda table: table.turn == "you")


@in_both_games
def test_practice_from_a_finished_match_has_hints_and_a_log_in_either_seat(
    sit, player, rival, game
):
    source = begin(player, rival, game=game)
    play(source, source.rules.fallback(source.opening))
    resign(source, 0)
    match = from_here.start(stored(source), 1, player, "easy")
    client = sit(match, player)
    client.started()
    client.send("hint")
    client.act(client.signal("hint")["steps"][0]["action"])
    turns = whole_log.page_of(stored(match), 1).turns
    assert [turn.is_own for turn in turns][:2] == [False, True]


def test_only_the_player_of_a_practice_with_hints_gets_one(sit, player, rival):
    between_people, plain = begin(player, rival), start_practice(player, "easy", game="ex", first=0)
    for match, who, words in [
        (between_people, player, "only for practice"),
        (between_people, None, "watching"),
        (plain, player, "only for practice"),
    ]:
        client = sit(match, who)
        client.send("hint")
        assert words in client.signal("refused")["reason"]
