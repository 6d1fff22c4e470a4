"""Live and open races as a club's events."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts.models import Player
from games.clubs.events import results, writer
from games.clubs.members import writer as members
from games.clubs.models import Attempt, Event, Result
from games.races import access
from games.races import writer as race_writer
from games.races.joining import door
from games.races.models import Phase, Race, Series
from games.rules.refusals import Refused
from tests.accounts.helpers import PASSWORD
from tests.clubs.events.events import points, scores, set_event
from tests.races import racing
from tests.races.open_races.challenging import attempt, inbox, play, table
from tests.races.racing import client_of, command


def entered(host, kind, *racers):
    event = set_event(host, kind)
    for member in racers:
        writer.enter(event, member)
    return event


def test_a_member_joins_with_one_tap_and_the_races_end_gives_points(host, cy, di):
    event = entered(host, "live_race", di)
    reply = client_of(cy.player).post(f"{event.get_absolute_url()}enter/", follow=True)
    assert "You’re in, <bdi>Cy</bdi>" in reply.text
    assert "Change my name" not in reply.text
    racing.raced(event.race.series, Cy=80, Di=40)
    event.refresh_from_db()
    assert (scores(event), points(host.club)) == ({"Cy": 80, "Di": 40}, {"Cy": 10, "Di": 5})
    assert not event.is_open


@pytest.mark.parametrize("kind", ["live_race", "open_race"])
def test_the_races_own_link_and_code_let_in_no_outsider_or_former_member(host, di, kind):
    race = entered(host, kind, di).race
    members.remove(di)
    for client in (Client(), client_of(di.player)):
        for path in (race.get_absolute_url(), f"/races/{race.series.code}/", race.slot.url):
            assert client.get(path, follow=True).status_code == 403
        client.post(f"{race.get_absolute_url()}join/", {"name": "Gatecrasher"})
    assert list(race.series.racers.values_list("player", "name")) == [(None, "")]
    assert not access.hosts_or_has_joined(di.player, race.series_id)


def test_any_host_can_run_a_race_for_as_long_as_they_are_one(host, cy, di):
    series, client = entered(host, "live_race", di).race.series, client_of(cy.player)
    members.set_host(cy, True)
    assert access.hosts_or_has_joined(cy.player, series.pk)
    assert command(client, series, minutes=5).status_code == 204
    members.set_host(cy, False)
    assert command(client, series, do="start").status_code == 403


def test_race_again_is_a_new_event_without_those_who_have_gone_home(host, cy, di):
    series = entered(host, "live_race", cy, di).race.series
    racing.raced(series, Cy=80, Di=40)
    race_writer.race_again(series.pk)
    racing.raced(series, Di=8)
    assert [scores(event) for event in Event.objects.order_by("pk")] == [
        {"Cy": 80, "Di": 40},
        {"Di": 8},
    ]


def test_removing_a_racer_takes_their_result_away_until_they_are_let_back_in(host, cy, di):
    series = entered(host, "live_race", cy, di).race.series
    racing.raced(series, Cy=80, Di=40)
    race_writer.remove(series.pk, racing.racer(series, "Cy").pk)
    assert points(host.club) == {"Di": 10}
    race_writer.let_back_in(series.pk, racing.racer(series, "Cy").pk)
    assert points(host.club) == {"Cy": 10, "Di": 5}


def test_a_races_table_follows_a_rename_a_removal_and_a_deletion(host, cy, di):
    event = entered(host, "open_race", cy, di)
    attempt(event.race, cy.player, 80)
    play(event.race, di.player, score=40)
    members.rename(cy, "Cyrus")
    members.remove(di)
    assert [row[:2] for row in table(event.race)] == [("Cyrus", 80), ("", 40)]
    members.let_back_in(di)
    page = client_of(di.player).get(writer.enter(event, di)).text
    assert "You are 2nd of 2" in page  # Coming back gives no second attempt.
    cy.player.delete()
    assert [row[1:2] for row in table(event.race)] == [(80,), (40,)]
    assert "Cyrus" not in str(table(event.race))
    Result.objects.all().delete()
    results.rebuild()
    assert points(host.club) == {"Former member": 10, "Di": 5}


def test_a_lost_guests_new_self_gets_their_result_and_no_second_attempt(host, cy, di):
    event = entered(host, "open_race", cy, di)
    attempt(event.race, di.player, 40)
    attempt(event.race, cy.player, 80)
    members.hand_over(di, cy)
    results.derive(event)
    assert scores(event) == {"Di": 40}


def test_a_guest_who_logs_in_keeps_the_accounts_attempt(
    host, cy, di, django_capture_on_commit_callbacks
):
    event = entered(host, "open_race", di, cy)
    attempt(event.race, di.player, 80)
    attempt(event.race, cy.player, 40)
    credentials = {"username": cy.player.username, "password": PASSWORD}
    with django_capture_on_commit_callbacks(execute=True):
        client_of(di.player).post("/accounts/login/", credentials)
    assert (scores(event), table(event.race)) == ({"Cy": 40}, [("Cy", 40)])


def test_an_open_race_takes_the_whole_club_and_a_live_one_says_it_is_full(
    host, cy, di, monkeypatch
):
    monkeypatch.setattr(door, "MOST_RACERS", 1)
    assert entered(host, "open_race", cy, di).race.entries.count() == 2
    url = entered(host, "live_race", cy).get_absolute_url()
    assert "has them all" in client_of(di.player).post(f"{url}enter/", follow=True).text


def test_the_race_closes_when_its_event_does(host, cy):
    event = entered(host, "open_race", cy)
    later = event.closes_at + timedelta(days=2)
    writer.move_closing(event, later)
    assert Race.objects.get().closes_at == later
    writer.close(event)
    assert (Race.objects.get().phase, inbox(cy.player)) == (Phase.OVER, [])


def test_cancelling_an_event_or_deleting_the_club_ends_its_race(host, cy):
    live, open_race = entered(host, "live_race", cy), entered(host, "open_race", cy)
    racing.set_scores(racing.started(live.race.series), Cy=8)
    attempt(open_race.race, cy.player, 40)
    writer.cancel(open_race)
    assert points(host.club) == {}
    members.delete(host.club)
    assert not Series.objects.exists()
    assert cy.player.runs.on_record().count() == 2


def test_a_race_outlives_its_only_racer(host, di):
    entered(host, "live_race", di)
    Player.objects.filter(pk=di.player_id).delete()
    assert Event.objects.get().race


def test_what_comes_just_after_an_event_is_cancelled_finds_it_gone(host, cy):
    event = entered(host, "open_race", cy)
    race = event.race
    writer.cancel(event)
    results.add(event, Attempt(cy.pk, 40))
    race_writer.advance(race.series_id)
    with pytest.raises(Refused, match="Unknown"):
        race_writer.close(race)
    assert not Result.objects.exists()
