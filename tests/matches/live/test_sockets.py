"""Matches on real sockets to a real server."""

import json
import re
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import Player
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import start_match, start_practice
from games.realtime.models import Connection
from games.realtime.process import this_process
from games.realtime.sockets.limits import BURST, SOCKETS_PER_PLAYER
from tests.matches.lobbies import client_of
from tests.matches.tables import age, arrange, do, give_scores, in_both_games, stored, turn_ender
from tests.support.servers import wait_until

# What a player can always do in their first two turns without ending one.
WITHIN_A_TURN = {"ex": ["play energy1"], "versus": []}


@pytest.fixture
def match(server, player, rival, game):
    return start_match(player, rival, game=game, minutes=10, first=0)


@pytest.fixture
def ada(match, sit, player, bo):
    client = sit(match, player)
    client.started()
    bo.started()
    return client


@pytest.fixture
def bo(match, sit, rival):
    return sit(match, rival)


def first_action(match):
    return [*WITHIN_A_TURN[match.game], turn_ender(match)][0]


def end_turns(match, *clients):
    """Afterwards each of them has been shown the last turn."""
    for client in clients:
        version = writer.read(match.id).version
        client.until(lambda table, version=version: table.version == version)
        client.act(turn_ender(match))
    for client in clients:
        client.until(lambda table: table.version == version + 1)


def closing(client):
    """The close frame that ends a socket."""
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            client.receive()
    return closed.value.rcvd


@in_both_games
def test_each_action_reaches_the_opponent_and_the_spectators(match, sit, ada, bo):
    visitor = sit(match)
    assert visitor.until().turn == "watching"
    turn = [*WITHIN_A_TURN[match.game], turn_ender(match)]
    for version, action in enumerate(turn, 1):
        assert ada.act(action).version == version
    assert ada.table.turn == "opponent"
    assert bo.until(lambda table: table.version == len(turn)).turn == "you"
    assert visitor.until(lambda table: table.version == len(turn)).pulse["last"] == turn[-1]


@in_both_games
def test_no_frame_or_page_holds_a_secret(match, sit, player, rival, client, ada, bo):
    visitor, has_hands = sit(match), match.game == "ex"
    pages = client_of(player), client_of(rival), client
    if has_hands:
        arrange(match, 0, hand=("energy1", "swap", "divide"))
    give_scores(match, 31337_000, 42424_000)
    ada.until(lambda table: "31337000" in table.html)
    ada.act(first_action(match))
    for socket in (ada, bo, visitor):
        socket.until(lambda table: table.version == 1)
        socket.send("sync")
        socket.signal("tick")
    seen = [
        "".join(socket.frames) + browser.get(match.get_absolute_url()).text
        for socket, browser in zip((ada, bo, visitor), pages, strict=True)
    ]
    assert "data-scores" not in "".join(seen)
    assert [bool(re.search(r"313370\d\d", text)) for text in seen] == [True, False, False]
    assert ["42424000" in text for text in seen] == [False, True, False]
    assert ["play swap" in text for text in seen] == [has_hands, False, False]
    assert match.seed not in "".join(seen)


def test_the_server_ticks_by_itself(ada):
    ada.act("play energy1")
    tick = ada.signal("tick")
    assert tick["running"] == 0
    assert tick["clocks"][0] < ada.table.pulse["clocks"][0]
    assert tick["clocks"][1] == 600_000


@in_both_games
def test_the_player_on_turn_loses_on_time_with_nobody_connected(match, ada, bo):
    end_turns(match, ada, bo, ada)
    ada.close()
    bo.close()
    wait_until(lambda: not Connection.objects.exists())
    deadline = age(
        match, writer.read(match.id).clocks_at(this_process().clock.now())[1] / 1000 - 1
    ).deadline
    wait_until(lambda: stored(match).ended_at)
    assert this_process().clock.now() >= deadline
    assert (match.reason, match.winner, writer.read(match.id).clocks[1]) == ("timeout", 0, 0)


@in_both_games
def test_a_new_socket_finds_the_turn_as_it_was_left(match, sit, player, ada, bo):
    end_turns(match, ada, bo)
    for action in WITHIN_A_TURN[match.game]:
        ada.act(action)
    before = ada.table
    ada.close()
    assert bo.until(lambda table: table.pulse["claim"]).html.count("Disconnected") == 1
    age(match, 20)
    after = sit(match, player).until()
    assert (after.version, after.cells, after.hand, after.actions) == (
        before.version,
        before.cells,
        before.hand,
        before.actions,
    )
    assert after.pulse["clocks"][0] <= before.pulse["clocks"][0] - 20_000
    assert "Connected" in bo.until(lambda table: table.pulse["claim"] is None).html


@in_both_games
def test_a_player_who_never_acts_frees_the_other(match, player, ada, bo):
    age(match, 45)
    assert "Match called off" in bo.ended().html
    assert (stored(match).reason, match.winner) == ("called_off", None)
    start_match(player, Player.objects.create_guest(), game="ex")


@in_both_games
def test_a_player_can_claim_the_win_when_the_opponent_has_left(match, ada, bo):
    end_turns(match, ada, bo)
    bo.close()
    ada.until(lambda table: table.pulse["claim"])
    ada.send("claim")
    assert "gone for a minute" in ada.signal("refused")["reason"]
    age(match, 60)
    ada.send("claim")
    assert "left the match" in ada.ended().html


@in_both_games
def test_one_action_from_two_tabs_happens_once(match, sit, player, ada):
    tabs = [ada, sit(match, player)]
    tabs[1].until()
    action = first_action(match)
    for tab in tabs:
        tab.send("act", action=action, version=0)
    for tab in tabs:
        tab.send("nonsense")  # Its refusal comes after any other.
        while "nothing here" not in tab.signal("refused")["reason"]:
            pass
    assert "".join(tabs[0].frames + tabs[1].frames).count("already moved on") == 1
    assert (stored(match).version, match.position) == (1, match.rules.apply(match.opening, action))


@in_both_games
def test_an_action_racing_the_clock_gives_one_ending(match, ada, bo):
    end_turns(match, ada, bo)
    action = first_action(match)
    age(match, writer.read(match.id).clocks_at(this_process().clock.now())[0] / 1000 - 0.01)
    ada.send("act", action=action, version=2)
    ada.until(lambda table: table.version > 2)
    if ada.table.turn == "opponent":  # A slide that came just in time has passed the turn on.
        age(match, 600)
    assert ada.ended().version == bo.ended().version == stored(match).version
    assert (match.reason, match.actions.count("timeout")) == ("timeout", 1)


@pytest.mark.parametrize(
    ("game", "illegal", "reason"),
    [
        ("ex", "play swap 0 1", "Swap is not in your hand."),
        ("versus", "end", "A turn is one slide: up, right, down or left."),
    ],
)
def test_what_is_not_allowed_is_refused_with_the_reason(match, sit, ada, bo, illegal, reason):
    visitor, legal = sit(match), turn_ender(match)
    visitor.until()
    revision = stored(match).revision
    assert bo.refusal(legal) == "It is not your turn."
    assert visitor.refusal(legal) == "You are watching this match."
    assert ada.refusal(illegal) == reason
    assert (
        ada.refusal(legal, version=7) == "The match had already moved on, so that was not played."
    )
    visitor.send("resign")
    assert visitor.signal("refused")["reason"] == "You are watching this match."
    assert stored(match).revision == revision
    bo.send("resign")
    ada.ended()
    assert ada.refusal(legal) == "The match is over."


def test_malformed_messages_get_a_reason_and_disturb_nobody(match, ada, bo):
    acts = [
        {"action": "end"},
        {"action": "end", "version": "0"},
        {"action": "end", "version": False},
        {"action": "end", "version": 10**400},
        {"action": ["end"], "version": 0},
        {"action": "end\0", "version": 0},
        {"action": "buy \ud800", "version": 0},
    ]
    texts = ["", "end", "[]", "null", "{", "[" * 4000, "{}", '{"do": {}}', '{"do": "arrive"}']
    revision = stored(match).revision
    for text in texts + [json.dumps({"do": "act"} | act) for act in acts]:
        ada.socket.send(text)
        assert ada.signal("refused")["reason"]
    assert stored(match).revision == revision
    ada.act("end")
    assert bo.until(lambda table: table.version == 1).turn == "you"


@pytest.mark.parametrize(
    "message",
    [b"{}", '{"do": "resign"}'.ljust(4097), ['{"do": "resign"}', " " * 3000, " " * 3000]],
    ids=["binary", "oversized", "oversized in fragments"],
)
def test_a_message_that_is_not_short_text_closes_the_socket(match, ada, message):
    with suppress(ConnectionClosed):
        ada.socket.send(message)
    closing(ada)
    assert (stored(match).version, match.ended_at) == (0, None)


def test_a_flood_is_cut_off_and_the_match_goes_on(ada, bo):
    with suppress(ConnectionClosed):
        for _ in range(BURST * 10):
            bo.send("sync")
    frame = closing(bo)
    assert (frame.code, frame.reason) == (4429, "Too many messages. Try again in 5 seconds.")
    assert ada.act("play energy1").version == 1


def test_fast_play_stays_within_the_limit_on_messages(ada, bo):
    for _ in range(BURST * 2):
        for client in (ada, bo):
            client.until(lambda table: table.turn == "you")
            client.act("end")
    assert bo.table.version == BURST * 4


def test_a_socket_over_the_limit_is_told_when_to_try_again(match, sit, player):
    tabs = [sit(match, player) for _ in range(SOCKETS_PER_PLAYER)]
    extra = sit(match, player)
    assert extra.signal("closing")["retry_after"] == 10
    assert "try again in 10 seconds" in closing(extra).reason
    tabs[0].close()
    wait_until(lambda: Connection.objects.count() < SOCKETS_PER_PLAYER)
    assert sit(match, player).until().turn == "you"


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_origin_is_refused(match, sit, player, origin):
    with pytest.raises(InvalidStatus, match="403"):
        sit(match, player, origin=origin)


def test_a_private_or_unknown_match_is_refused(sit, player, rival):
    private = start_practice(player, "easy", game="ex")
    for match, who in [(private, rival), (private, None), (Match(), player)]:
        with pytest.raises(InvalidStatus, match="403"):
            sit(match, who)


def test_a_change_arrives_even_if_the_hub_does_not_announce_it(match, ada):
    do(match, changes.resign, 1)  # This process has no way to tell the server.
    assert "You win" in ada.ended().html


@in_both_games
def test_a_rematch_takes_both_to_a_new_match(game, ada, bo):
    ada.send("resign")
    ada.ended()
    ada.send("rematch")
    bo.until(lambda table: "wants a rematch" in table.html)
    bo.send("rematch")
    [again] = {c.until(lambda table: table.pulse["rematch"]).pulse["rematch"] for c in (ada, bo)}
    assert Match.objects.live().get(game=game).id == again


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_takes_its_turn_on_its_own_clock(sit, player, level):
    match = start_practice(player, level, game="ex", first=1)
    arrange(match, 1, clock_ms=60_000)  # A bot that is short of time pauses less.
    table = sit(match, player).until(lambda table: table.turn == "you", seconds=60)
    steps = list(stored(match).replay())
    assert len(steps) > 1
    assert {step.seat for step in steps} == {1}
    assert table.pulse["clocks"][1] == 60_000 - sum(step.elapsed_ms for step in steps) < 60_000


def test_the_timekeeper_takes_over_a_bot_that_no_server_is_playing(server, player):
    match = start_practice(player, "easy", game="ex", first=1)
    arrange(match, 1, clock_ms=60_000)
    do(match, changes.arrive, 0)
    age(match, 3)
    wait_until(lambda: stored(match).position.turn == 0, seconds=60)
    assert "loses its turn" not in server.log.read_text()
