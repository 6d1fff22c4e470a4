"""What a match by days has waiting for its players, and what they find when they come back."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from config.alerts.finding import alerts_of
from games.inbox import blocks, waiting
from games.matches.live import timekeeper
from games.matches.lobby.by_days import challenges
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import ask_for_rematch
from games.realtime.clock import SiteClock
from games.realtime.process import this_process
from games.rules.time_controls import DAY_MINUTES
from tests.matches.by_days.helpers import DAY, HOUR, by_days, titles
from tests.matches.live.client import Table
from tests.matches.lobbies import account, client_of, resign
from tests.matches.tables import arrange, begin, do, in_both_games, play, refused, take_turns

pytestmark = pytest.mark.django_db


@in_both_games
def test_a_turn_waits_for_one_player_at_a_time(player, rival, wait, game):
    match = by_days(player, rival, game=game)
    assert (titles(player), titles(rival)) == (["Your turn against Bo"], [])
    take_turns(match, 1)
    wait(5 * HOUR)
    [item] = waiting.items_of(rival.pk)
    assert (item.kind, item.url, titles(player)) == ("turn", match.get_absolute_url(), [])
    assert (item.time_left, item.warn_at) == (timedelta(hours=19), timedelta(hours=4))


def test_a_server_that_has_yet_to_beat_allows_for_the_outage(player, rival, wait, monkeypatch):
    SiteClock().beat()
    by_days(player, rival)
    wait(3 * DAY)
    monkeypatch.setattr(this_process(), "clock", SiteClock())
    [item] = waiting.items_of(player.pk)
    assert item.time_left == timedelta(days=1)


def test_a_turn_is_announced_once(player, rival, told):
    match = by_days(player, rival)
    arrange(match, hand=("energy1", "energy1"))
    do(match, changes.arrive, 0)
    play(match, "play energy1", "play energy1", "end")
    do(match, changes.leave, 0)
    assert told == [(each.pk, match.get_absolute_url()) for each in (player, rival)]


def test_a_live_match_has_nothing_waiting(player, rival, told):
    match = begin(player, rival)
    take_turns(match, 2)
    resign(match, 0)
    ask_for_rematch(match.id, 0)
    assert (told, titles(player), titles(rival)) == ([], [], [])


def test_a_result_waits_until_it_is_seen(player, rival, wait):
    match = by_days(player, rival)
    do(match, changes.see_result, 0)
    take_turns(match, 2)
    wait(DAY)
    writer.end_if_overdue(match.id)
    assert (titles(player), titles(rival)) == (["You lost against Bo"], ["You won against Ada"])
    do(match, changes.see_result, 0)
    assert (titles(player), titles(rival)) == ([], ["You won against Ada"])


def test_a_rematch_waits_two_weeks_for_an_opponent_who_is_away(player, rival, wait, told):
    resign(match := by_days(player, rival, 3), 0)
    told.clear()
    for _ in range(2):
        ask_for_rematch(match.id, 0)
    wait(14 * DAY - 1)
    writer.end_if_overdue(match.id)
    assert (titles(rival), len(told)) == (["Ada offers a rematch"], 1)
    again = Match.objects.get(pk=ask_for_rematch(match.id, 1).rematch)
    assert (again.days, again.first) == (3, 1)
    assert titles(rival) == ["Your turn against Ada", "You won against Ada"]


def test_a_rematch_that_lapses_leaves_the_list_with_no_notice(player, rival, wait, told):
    resign(match := by_days(player, rival), 0)
    ask_for_rematch(match.id, 0)
    told.clear()
    wait(14 * DAY)
    writer.end_if_overdue(match.id)
    assert (titles(rival), told) == (["You won against Ada"], [])


def test_rematches_are_limited_and_can_be_blocked(player, rival, wait):
    resign(match := by_days(player, rival), 0)
    for _ in range(10):
        ask_for_rematch(match.id, 0)
        do(match, changes.drop_rematch, 1)
    with refused("Too many challenges"):
        ask_for_rematch(match.id, 0)
    blocks.block(player.pk, rival.pk)
    with refused("Ada isn’t taking challenges from you"):
        ask_for_rematch(match.id, 1)


def test_a_blocked_player_cannot_accept_an_earlier_offer_of_a_rematch(player, rival):
    resign(match := by_days(player, rival), 0)
    ask_for_rematch(match.id, 0)
    blocks.block(player.pk, rival.pk)
    with refused("Ada isn’t taking challenges from you"):
        ask_for_rematch(match.id, 1)


def test_a_player_with_twenty_matches_can_neither_offer_nor_accept_a_rematch(player, rival):
    resign(match := by_days(player, rival), 0)
    third = account("Cy")
    for _ in range(20):
        by_days(player, third)
    with refused("You have 20 matches"):
        ask_for_rematch(match.id, 0)
    ask_for_rematch(match.id, 1)
    with refused("You have 20 matches"):
        ask_for_rematch(match.id, 0)


def test_a_block_takes_an_offer_of_a_rematch_out_of_the_lobby(player, rival):
    resign(match := by_days(player, rival), 0)
    ask_for_rematch(match.id, 1)
    assertContains(client_of(player).get("/ex/"), "offers a rematch")
    blocks.block(player.pk, rival.pk)
    assertNotContains(client_of(player).get("/ex/"), "offers a rematch")


def test_the_table_has_what_the_opponent_did_since_the_viewers_turn(player, rival):
    match = by_days(player, rival)
    board = [2, 2] + [0] * 7
    play(match, "end")
    arrange(match, 1, board=tuple(board), moves=1)
    play(match, "slide left", "end")
    own, theirs = (client_of(each).get(match.get_absolute_url()) for each in (player, rival))
    assert Table(own.text).pulse["opponents_turn"] == [
        [board, "slide left"],
        [[4] + [0] * 8, "end"],
    ]
    assert "opponents_turn" not in Table(theirs.text).pulse
    assertContains(own, ">Away<")


@pytest.mark.parametrize("path", ["/", "/ex/", "/ex/yours/"])
def test_more_matches_and_challenges_take_no_more_queries(player, path):
    client = client_of(player)

    def queries_after_adding(names):
        for other in map(account, names):
            by_days(player, other)
            by_days(other, player)
            challenges.send(other, player.pk, DAY_MINUTES, game="ex")
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        return len(queries)

    assert queries_after_adding("B") >= queries_after_adding("CDE")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans.")
def test_no_page_or_timekeeper_reads_through_the_waiting_matches(player, rival):
    by_days(player, rival)
    challenges.send(rival, player.pk, DAY_MINUTES, game="ex")
    client = client_of(player)
    with CaptureQueriesContext(connection) as queries:
        for path in ("/", "/ex/", "/ex/opponents/", "/profile/"):
            client.get(path)
        alerts_of([player.pk])
        timekeeper._overdue(0)
    ours = [query["sql"] for query in queries if re.search("matches_|lobby_", query["sql"])]
    with connection.cursor() as cursor:
        plans = [cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall() for sql in ours]
    steps = {step for plan in plans for *_, step in plan}
    assert any("awaited_seats" in step for step in steps)
    # These two indexes hold no match by days, so they may be read whole.
    harmless = re.compile("matches_to_watch|unplayed_matches|SCAN subquery")
    assert [step for step in steps if "SCAN" in step and not harmless.search(step)] == []
