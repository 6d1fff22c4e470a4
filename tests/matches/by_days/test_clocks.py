"""The clocks of a match by days, and how many such matches a player can have."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from config.alerts.finding import alerts_of
from games.matches import checkpoints
from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play import changes, from_here, writer
from games.matches.play.pairing import ask_for_rematch, start_match
from games.realtime.process import this_process
from games.rules.results import Reason, Result
from games.rules.time_controls import DAY_MINUTES, DAY_MS, HOUR_MS
from tests.matches.by_days.helpers import DAY, HOUR, by_days
from tests.matches.lobbies import account, client_of, resign
from tests.matches.tables import arrange, do, in_both_games, play, refused, stored, take_turns
from tests.support.audit import assert_games_replay

pytestmark = pytest.mark.django_db


@in_both_games
@pytest.mark.parametrize("days", [1, 3, 7])
def test_each_turn_has_the_whole_time_with_nobody_online(player, rival, wait, game, days):
    match = by_days(player, rival, days, game)
    for _ in range(3):
        wait(days * DAY - 1)
        take_turns(match, 1)
        assert writer.read(match.id).clocks == (days * DAY_MS, days * DAY_MS)
    wait(days * DAY - 1)
    assert not writer.end_if_overdue(match.id).is_over
    wait(1)
    assert stored(match).deadline == this_process().clock.now()
    assert writer.end_if_overdue(match.id).result == Result(0, Reason.TIMEOUT)
    assert_games_replay()


def test_an_action_within_a_turn_gives_no_time_back(player, rival, wait):
    match = by_days(player, rival)
    arrange(match, hand=("energy1",))
    wait(20 * HOUR)
    assert play(match, "play energy1").clocks == (4 * HOUR_MS, DAY_MS)


def test_reduce_cuts_only_the_opponents_next_turn(player, rival, wait):
    match = by_days(player, rival)
    take_turns(match, 2)
    arrange(match, hand=("reduce",), energy=9)
    assert play(match, "play reduce", "end").clocks == (DAY_MS, DAY_MS * 92 // 100)
    assert play(match, "end").clocks == (DAY_MS, DAY_MS)


@pytest.mark.parametrize("turns", [0, 1])
def test_a_first_turn_that_never_comes_calls_it_off(player, rival, wait, turns):
    match = by_days(player, rival)
    take_turns(match, turns)
    wait(DAY - 1)
    assert not writer.end_if_overdue(match.id).is_over
    wait(1)
    ended = writer.end_if_overdue(match.id)
    assert (ended.result, ended.blamed) == (Result(None, Reason.IDLE), turns)
    page = client_of([player, rival][turns]).get(match.get_absolute_url())
    assertContains(page, "You didn’t take your first turn in time.")


def test_nobody_can_claim_it_for_absence(player, rival, wait):
    match = by_days(player, rival, 7)
    take_turns(match, 2)
    do(match, changes.arrive, 1)
    wait(6 * DAY)
    with refused("claim"):
        do(match, changes.claim, 1)


def test_time_with_no_server_up_is_charged_to_nobody(player, rival, wait):
    clock = this_process().clock
    clock.beat()
    match = by_days(player, rival)
    take_turns(match, 2)
    wait(30 * DAY)
    clock.beat()
    assert writer.end_if_overdue(match.id).clocks_at(clock.now()) == (DAY_MS, DAY_MS)


def test_it_is_private_and_unrated_whatever_is_asked(player, rival, client):
    match = start_match(player, rival, game="ex", minutes=DAY_MINUTES, rated=True)
    assert (match.private, match.rated) == (True, False)
    assertNotContains(client.get("/ex/"), match.id)


def test_it_takes_nobody_away_from_a_page_or_out_of_the_lobby(player, rival):
    offer = offers.post(player, 10, game="ex")
    match = by_days(player, rival)
    assert (list(Offer.objects.listed()), alerts_of([player.pk, rival.pk])) == ([offer], {})
    for each in (player, rival):
        lobby = client_of(each).get("/ex/")
        assertContains(lobby, match.get_absolute_url())
        assertNotContains(lobby, "data-go")


def test_a_player_has_twenty_beside_one_live_match(player, rival):
    start_match(player, account("Cy"), game="ex")
    matches = [by_days(player, rival, game=game) for game in ["ex", "versus"] * 10]
    start_match(rival, third := account("Di"), game="ex")
    with refused("Ada has 20 matches by days"):
        by_days(third, player)
    resign(matches[0], 0)
    ask_for_rematch(matches[0].id, 0)
    by_days(third, player)
    with refused("Ada has 20 matches by days"):
        ask_for_rematch(matches[0].id, 1)
    assert Match.objects.live().count() == 22


def test_a_long_match_replays_from_checkpoints_and_can_be_played_on(player, rival, wait):
    match = by_days(player, rival, 3)
    for _ in range(checkpoints.EVERY + 2):
        wait(2 * DAY)
        play(match, "end")
    resign(match, 0)
    steps = checkpoints.steps_between(stored(match), checkpoints.EVERY, match.version)
    assert {step.clocks for step in steps} == {(3 * DAY_MS, 3 * DAY_MS)}
    assertContains(client_of(player).get(f"/replays/matches/{match.id}/"), "3 days a turn")
    assert not writer.read(from_here.start(match, 101, player, "easy").id).days
    assert_games_replay()
