"""Entering a league, and playing its matches."""

from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.clubs.events import writer as events
from games.clubs.leagues import fixtures
from games.clubs.models import League
from games.inbox import blocks, waiting
from games.matches.lobby.by_days.opponents import opponents_of
from games.matches.models import Match
from games.matches.play import writer
from games.matches.play.pairing import ask_for_rematch, start_match
from games.rules.results import Reason, Result
from games.rules.time_controls import DAY_MINUTES
from tests.clubs.clubs import join
from tests.clubs.leagues.leagues import beat, meet, press, scores, set_league
from tests.matches.lobbies import at_once, call_off, client_of, resign
from tests.matches.tables import refused


def titles_for(member):
    return [item.title for item in waiting.items_of(member.player_id)]


def test_a_host_chooses_some_players_and_members_take_the_other_places(host):
    people = [join(host.club, f"M{number}") for number in range(17)]
    form = partial(client_of(host.player).post, f"{host.club.get_absolute_url()}events/new/league/")
    fields = {"game": "ex", "minutes": 5, "last_day": timezone.localdate() + timedelta(days=3)}
    assert "you have chosen 17" in form(fields | {"players": [m.pk for m in people]}).text
    assert "has 5, 10, 15 or 30 minutes" in form(fields | {"minutes": 1}).text
    form(fields | {"players": [member.pk for member in people[:15]]})
    league = League.objects.get()
    assert "Your matches" in press(people[15], "enter_league", league).text
    assert "this one has them all" in press(people[16], "enter_league", league).text
    press(host, "take_out_of_league", league, people[0])
    press(host, "add_to_league", league, people[16])
    assert {entrant.member for entrant in league.entrants.all()} == set(people[1:])


def test_a_win_is_two_and_a_draw_one_and_the_season_follows(league, ann, bob, cy):
    won = beat(league, ann, bob)
    drawn = meet(league, ann, cy)
    writer.change(drawn.pk, lambda state, now: state._replace(result=Result(None, Reason.LOCKED)))
    assert scores(league) == {"Ann": 3, "Cy": 1, "Bob": 0}
    assert [member.standings.get().points for member in (ann, cy, bob)] == [10, 7, 3]
    page = press(bob, "play_in_league", league, ann).text
    assert "You have already played Ann." in page
    assert reverse("records:match_replay", args=[won.pk]) in page
    assert "has begun a match" in press(bob, "leave_league", league).text


def test_a_live_match_begins_when_both_have_pressed_play(host, ann, bob, cy, time_machine):
    league = set_league(host, ann, bob, cy, game="ex", minutes=5)
    for opponent in (bob, bob, cy):
        assert "Waiting for them" in press(ann, "play_in_league", league, opponent).text
    assert titles_for(bob) == ["Ann is ready for your league match"]
    time_machine.move_to(timezone.now() + timedelta(minutes=11))
    assert titles_for(bob) == ["League"]
    assert fixtures.play(league, bob.pk, ann.pk) is None
    press(ann, "drop_league_request", league, bob)
    assert fixtures.play(league, ann.pk, bob.pk) is None
    assert fixtures.play(league, ann.pk, cy.pk) is None
    assert 'id="table"' in press(bob, "play_in_league", league, ann).text
    match = Match.objects.get()
    assert (match.game, match.minutes, match.rated, match.private) == ("ex", 5, False, True)
    assert [titles_for(member) for member in (host, bob, cy)] == [[], [], ["League"]]
    assert "Bob is in another match" in press(cy, "play_in_league", league, bob).text


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_pair_who_press_at_once_get_one_match(league, ann, bob):
    pairs = [(ann.pk, bob.pk), (bob.pk, ann.pk)] * 2
    assert set(at_once(*(partial(fixtures.play, league, *pair) for pair in pairs))) == {
        Match.objects.get()
    }


def test_a_match_that_is_called_off_can_be_played_again(league, ann, bob):
    call_off(meet(league, ann, bob))
    assert scores(league) == {}
    beat(league, bob, ann)
    assert scores(league) == {"Ann": 0, "Bob": 2}


def test_no_match_begins_after_the_close_but_one_that_has_begun_counts(league, ann, bob, cy):
    match = meet(league, ann, bob)
    events.close(league.event)
    assert "This league has closed." in press(ann, "play_in_league", league, cy).text
    resign(match, match.seat_of(ann.player))
    assert scores(league) == {"Ann": 0, "Bob": 2}


def test_refusals_use_the_name_in_the_club(league, host, ann, bob, cy):
    blocks.block(bob.player_id, cy.player_id)
    assert "Bob isn’t taking challenges" in press(cy, "play_in_league", league, bob).text
    for _ in range(20):
        start_match(bob.player, host.player, game="versus", minutes=DAY_MINUTES)
    assert "Bob has 20 matches by days" in press(ann, "play_in_league", league, bob).text
    assert "You are not in this league" in press(host, "play_in_league", league, ann).text
    assert "no longer in the league" in press(ann, "play_in_league", league, ann).text
    assert not league.fixtures.exists()


def test_only_the_club_can_watch_and_nobody_learns_a_username(league, host, ann, bob, rival):
    match = beat(league, ann, bob)
    paths = match.get_absolute_url(), reverse("records:match_replay", args=[match.pk])
    for path in paths:
        for member in (host, ann):
            page = client_of(member.player).get(path).text
            assert "Bob" in page
            assert "secret_username" not in page
            assert f'href="{league.event.get_absolute_url()}"' in page
        assert {client.get(path).status_code for client in (Client(), client_of(rival))} == {403}
    assert not opponents_of(ann.player)
    with refused("meet only once"):
        ask_for_rematch(match.pk, 0)
