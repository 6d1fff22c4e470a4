"""The Daily Board as a club's event."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from games.clubs.events import daily, results
from games.clubs.models import Event, Result
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.signals import run_finished
from tests.clubs.clubs import join
from tests.clubs.events.events import scores
from tests.races.racing import client_of
from tests.solo.playing import finished_run


def attempt(player):
    return finished_run(player, Slot(Mode.DAILY, day=timezone.now().date()))


def test_only_members_attempts_while_it_is_on_count(host, cy, di):
    attempt(di.player)
    client = client_of(host.player)
    page = client.post(f"/clubs/{host.club_id}/events/daily/", {"daily": "on"}, follow=True)
    assert 'id="play-daily"' in page.text
    assert not Event.objects.exists()
    attempt(cy.player)
    latecomer = Player.objects.create_guest()
    attempt(latecomer)
    join(host.club, "Ed", latecomer)
    daily.set_counting(host.club_id, False)
    attempt(host.player)
    event = Event.objects.get()
    assert list(scores(event)) == ["Cy"]
    Result.objects.all().delete()
    results.derive(event)
    assert list(scores(event)) == ["Cy"]


def test_an_unranked_attempt_doesnt_count(host, cy):
    run = attempt(cy.player)
    daily.set_counting(host.club_id, True)
    run.is_unranked, run.finished_at = True, timezone.now()
    run_finished.send(Run, run=run)
    assert not Event.objects.exists()


def test_the_replay_is_withheld_from_the_host_and_names_no_username(host, cy):
    daily.set_counting(host.club_id, True)
    page = client_of(host.player).get(f"/replays/runs/{attempt(cy.player).pk}/")
    assert "No spoilers yet" in page.text
    assert cy.player.username not in page.text


def test_a_player_in_no_club_pays_one_query_for_a_daily_and_none_for_other_runs(player):
    with CaptureQueriesContext(connection) as queries:
        finished_run(player)
        attempt(player)
    assert sum("clubs_" in query["sql"] for query in queries) == 1
