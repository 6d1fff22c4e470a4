"""What becomes of a league's matches when its members or its club change."""

import pytest
from django.urls import reverse

from accounts.models import Player
from accounts.signals import guest_merging
from games.clubs.events import writer as events
from games.clubs.members import writer
from games.matches.models import Match, Seat
from games.rules.results import Reason
from tests.clubs.clubs import join
from tests.clubs.leagues.leagues import beat, meet, scores
from tests.matches.lobbies import call_off, client_of, resign
from tests.matches.tables import stored, take_turns


def names_in(match):
    return {str(seat) for seat in Seat.objects.filter(match=match)}


def test_a_new_name_reaches_the_matches(league, ann, bob):
    match = beat(league, ann, bob)
    writer.rename(bob, "Robert")
    assert names_in(match) == {"Ann", "Robert"}


@pytest.mark.parametrize("go", [writer.leave, writer.remove, lambda member: member.player.delete()])
def test_one_who_goes_loses_their_name_and_changes_no_score(league, ann, bob, cy, go):
    called_off = meet(league, bob, cy)
    call_off(called_off)
    finished, unfinished = beat(league, ann, bob), meet(league, bob, cy)
    take_turns(unfinished, 2)
    go(bob)
    assert scores(league) == {"Ann": 2, "Former member": 0}
    assert stored(unfinished).reason == Reason.CALLED_OFF
    assert names_in(finished) == {"Ann", "Former player"}
    assert not Seat.objects.filter(alias="Bob").exists()
    assert "Bob" not in client_of(ann.player).get(league.event.get_absolute_url()).text


def test_one_who_goes_before_finishing_a_match_frees_their_place(league, ann, bob, cy):
    match = meet(league, ann, bob)
    for member in (bob, cy):
        writer.leave(member)
    assert [str(entrant) for entrant in league.places_taken()] == ["Ann"]
    assert names_in(match) == {"Ann", "Former player"}


@pytest.mark.parametrize(
    ("go", "turns", "expected"),
    [(writer.leave, 2, {"Ann": 2, "Bob": 0}), (writer.leave, 1, {}), (writer.remove, 2, {})],
)
def test_one_who_comes_back_has_lost_a_match_that_they_chose_to_leave(
    league, ann, bob, go, turns, expected
):
    take_turns(meet(league, ann, bob), turns)
    assert "count as lost" in client_of(bob.player).get(f"/clubs/{bob.club_id}/leave/").text
    go(bob)
    assert scores(league) == {}
    writer.let_back_in(bob)
    join(bob.club, "Bob", bob.player)
    assert scores(league) == expected


def test_a_guest_with_a_new_browser_carries_on_their_matches(league, host, ann, bob, cy):
    finished, unfinished = beat(league, ann, bob), meet(league, ann, cy)
    new = join(host.club, "Ann again")
    writer.hand_over(ann, new)
    replay = reverse("records:match_replay", args=[finished.pk])
    assert client_of(new.player).get(replay).status_code == 200
    resign(unfinished, 1 - Match.objects.get(pk=unfinished.pk).seat_of(new.player))
    assert scores(league) == {"Ann": 4, "Bob": 0, "Cy": 0}


def test_a_guest_who_logs_in_as_their_opponent_keeps_no_win_over_themselves(league, ann, bob, cy):
    beat(league, ann, bob)
    beat(league, ann, cy)
    guest_merging.send(Player, guest=ann.player, player=bob.player)
    assert scores(league) == {"Bob": 2, "Cy": 0}
    assert bob.standings.get().points == 10


def test_cancelling_a_league_calls_off_its_matches(
    league, ann, bob, django_capture_on_commit_callbacks
):
    match = meet(league, ann, bob)
    with django_capture_on_commit_callbacks(execute=True):
        events.cancel(league.event)
    assert (stored(match).reason, match.league_url) == (Reason.CALLED_OFF, "")
    assert names_in(match) == {"Former player"}
