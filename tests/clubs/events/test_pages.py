"""Setting and changing events, and where members find them."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.clubs.events import results, writer
from games.clubs.members import writer as members
from games.clubs.models import KINDS, Attempt, Event
from games.inbox import waiting
from tests.clubs.events.events import fields_for, set_event
from tests.races.open_races.challenging import inbox
from tests.races.racing import client_of


@pytest.mark.parametrize("kind", ["live_race", "open_race", "round"])
def test_a_form_sent_twice_as_it_comes_sets_one_event(host, kind):
    form = KINDS[kind].form_class(host=host)
    values = {field.name: field.value() or "" for field in form}
    client, path = client_of(host.player), f"/clubs/{host.club_id}/events/new/{kind}/"
    client.post(path, values)
    assert client.post(path, values, follow=True).status_code == 200
    assert Event.objects.get().kind == kind


def test_a_bad_date_is_explained_and_the_title_is_kept(host):
    fields = fields_for(name="Week <1>", last_day="2001-01-01")
    reply = client_of(host.player).post(f"/clubs/{host.club_id}/events/new/open_race/", fields)
    assert reply.status_code == 400
    assert "Choose a day from today to a month" in reply.text
    assert 'value="Week &lt;1&gt;"' in reply.text


def test_a_host_moves_closes_and_cancels_an_event(host):
    event, client = set_event(host, "round"), client_of(host.player)
    path = f"{event.get_absolute_url()}change/"
    moved = {"do": "move", "last_day": timezone.localdate() + timedelta(days=60)}
    client.post(path, moved)
    assert Event.objects.get().closes_at.date() == moved["last_day"]
    client.post(path, {"do": "close"})
    assert "That event has closed." in client.post(path, moved, follow=True).text
    assert not Event.objects.get().is_open
    client.post(path, {"do": "cancel"})
    assert not Event.objects.exists()
    assert client.post(path, {"do": "cancel"}).url == host.club.get_absolute_url()


def test_an_event_waits_for_each_member_until_they_play(host, cy, di):
    homework, race = set_event(host, "round", name="Homework"), set_event(host, "live_race")
    assert (inbox(cy.player), inbox(host.player)) == (["Homework", "Live race"], [])
    assert waiting.items_of(cy.player_id)[0].warn_at
    results.add(homework, Attempt(cy.pk, 0))
    writer.enter(race, cy)
    assert (inbox(cy.player), inbox(di.player)) == ([], ["Homework", "Live race"])
    members.leave(di)
    assert inbox(di.player) == []


def test_more_events_take_no_more_queries_and_are_all_listed(host, cy):
    clients = [client_of(host.player), client_of(cy.player)]

    def queries_after_adding(count):
        for number in range(count):
            event = set_event(host, "open_race" if number % 3 else "round")
            results.add(event, Attempt(cy.pk, 0))
            if number % 2:
                writer.close(event)
        with CaptureQueriesContext(connection) as queries:
            for client in clients:
                client.get(host.club.get_absolute_url())
                page = client.get(f"/clubs/{host.club_id}/events/")
        assert page.text.count('class="event-link"') == Event.objects.count()
        return len(queries)

    queries_after_adding(0)
    assert queries_after_adding(2) == queries_after_adding(10)
