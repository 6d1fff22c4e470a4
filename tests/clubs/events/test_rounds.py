"""A round as a club's event."""

import pytest
from django.test import Client
from django.utils import timezone

from games.clubs.events import results, writer
from games.clubs.members import writer as members
from games.clubs.models import Event, Result
from games.records.models import ReplayLink
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from games.solo import progress
from games.solo.models import PlayerRound, Round
from games.solo.modes import Mode, Slot
from games.solo.play import from_here, openings
from games.solo.play import writer as run_writer
from games.solo.rounds.by_players.writer import take_down
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import fields_for, points, set_event
from tests.races.racing import client_of
from tests.solo.playing import Screen, finished_run

TERMS = Terms(4, Goal(GoalKind.TILE, tile=128), 3, 1, 2, (64, 64, *[0] * 14))
QUICK, SLOW, LOST = "l", "dl", "dud"


@pytest.fixture
def made(host):
    return PlayerRound.objects.create(name="Twins", seed="twins", **PlayerRound.fields_for(TERMS))


@pytest.fixture
def event(host, made):
    return set_event(host, "round", link=f" Try http://x.example{made.get_absolute_url()}. ")


def play(event, member, letters):
    return finished_run(member.player, Slot(Mode.CLUB_ROUND, event.pk), letters)


def texts(event):
    describe = event.event_kind.describe
    return {str(result.member): describe(result.score) for result in event.results.all()}


def test_a_locked_round_keeps_its_terms_and_leaves_the_map_alone(host, cy):
    round_ = Round.objects.get(number=9)
    event = set_event(host, "round", round=9)
    Round.objects.filter(number=9).update(seed="edited", limit=1)
    screen = Screen(client_of(cy.player), f"/clubs/rounds/{event.pk}/")
    assert 'id="coach"' not in screen.html
    assert screen.play(round_.solution)["state"] == "cleared"
    assert texts(event) == {"Cy": f"{len(round_.solution)} moves"}
    assert progress.stars_by_round(cy.player) == {}


def test_the_best_attempt_before_the_closing_counts_and_can_be_derived_again(event, cy, di):
    for letters in (LOST, QUICK, SLOW):
        play(event, cy, letters)
    play(event, di, LOST)
    writer.close(event)
    play(event, di, QUICK)
    assert texts(event) == {"Cy": "1 move", "Di": "Not cleared"}
    Result.objects.all().delete()
    results.rebuild()
    assert texts(event) == {"Cy": "1 move", "Di": "Not cleared"}
    assert points(event.club) == {"Cy": 10, "Di": 5}


def test_only_members_get_the_board(event, host, cy, di):
    stranger = join(host.club, "Ed")
    members.leave(stranger)
    start_club(stranger.player, "Another club")
    members.remove(di)
    clients = [*(client_of(each.player) for each in (host, cy, di, stranger)), Client()]
    statuses = [client.get(f"/clubs/rounds/{event.pk}/").status_code for client in clients]
    assert statuses == [200, 200, 403, 403, 403]


def test_a_clear_after_asking_the_coach_on_the_same_tiles_ranks_last(event, made, cy, di):
    run_writer.mark_coached(openings.fresh_run(made.slot, cy.player, timezone.now()))
    play(event, cy, QUICK)
    play(event, di, SLOW)
    assert texts(event) == {"Cy": "Cleared with the coach", "Di": "2 moves"}
    assert points(event.club) == {"Cy": 5, "Di": 10}


def test_the_tiles_are_given_away_only_once_it_has_closed(event, cy, di):
    run = play(event, cy, LOST)
    link = ReplayLink.objects.create(run=run).get_absolute_url()
    own, classmate = client_of(cy.player), client_of(di.player)

    def given_away():
        copy = from_here.start(run, 0, cy.player, timezone.now())
        review = own.get(f"/reviews/{run.pk}/")
        return classmate.get(link).status_code, review.status_code, copy.seed == run.seed

    assert given_away() == (403, 403, False)
    writer.close(event)
    assert given_away() == (200, 200, True)


def test_a_host_watches_a_result_under_its_club_name_and_nothing_else(event, host, cy, di):
    beaten, best = play(event, cy, SLOW), play(event, cy, QUICK)
    elsewhere = finished_run(cy.player, Slot(Mode.ROUND, 1))
    client = client_of(host.player)
    assert f"/replays/runs/{best.pk}/" in client.get(event.get_absolute_url()).text
    page = client.get(f"/replays/runs/{best.pk}/").text
    assert "<bdi>Cy</bdi>" in page
    assert cy.player.username not in page
    assert client_of(di.player).get(f"/replays/runs/{best.pk}/").status_code == 403
    members.leave(cy)
    for run in (beaten, best, elsewhere):
        assert client.get(f"/replays/runs/{run.pk}/").status_code == 403


def test_two_members_who_become_one_keep_the_better_result(event, cy, di):
    play(event, cy, SLOW)
    play(event, di, QUICK)
    members.hand_over(di, cy)
    results.derive(event)
    assert texts(event) == {"Di": "1 move"}


def test_the_form_offers_the_hosts_own_round_first_and_explains_a_bad_link(host, made):
    PlayerRound.objects.update(maker=host.player)
    client, path = client_of(host.player), f"/clubs/{host.club_id}/events/new/round/"
    assert f'value="{made.token}" selected' in client.get(path).text
    assert "No published round" in client.post(path, fields_for(link="/rounds/3x/")).text
    PlayerRound.objects.update(taken_down_at=timezone.now())
    assert "taken that round down" in client.post(path, fields_for(link=made.token)).text
    assert not Event.objects.exists()


def test_a_round_that_is_taken_down_leaves_only_its_results(event, cy):
    play(event, cy, QUICK)
    take_down(PlayerRound.objects.all())
    event.refresh_from_db()
    assert (event.title, event.is_open, texts(event)) == ("Round", False, {"Cy": "1 move"})
    assert client_of(cy.player).get(f"/clubs/rounds/{event.pk}/").status_code == 404


def test_a_round_leads_its_maker_to_set_it_for_a_club_that_they_host(host, made):
    PlayerRound.objects.update(maker=host.player)
    PlayerRound.objects.create(
        name="Newer", seed="newer", maker=host.player, **PlayerRound.fields_for(TERMS)
    )
    link = f"/clubs/{host.club_id}/events/new/round/?round={made.token}"
    client = client_of(host.player)
    assert link in client.get(made.get_absolute_url()).text
    assert f'value="{made.token}" selected' in client.get(link).text

    member = join(host.club, "Maker")
    PlayerRound.objects.update(maker=member.player)
    assert link not in client_of(member.player).get(made.get_absolute_url()).text


def test_a_member_sees_what_is_still_to_be_played_first(host, event):
    member = join(host.club, "Keen")
    later = set_event(host, "open_race")
    play(event, member, QUICK)
    page = client_of(member.player).get(host.club.get_absolute_url()).text
    assert page.index(f'id="event-{later.pk}"') < page.index(f'id="event-{event.pk}"')
