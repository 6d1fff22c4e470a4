"""What release 1.2.0 stored first: playing apart, players' rounds and clubs.

Some of it has a closing date, so these tests choose their own dates.
"""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from accounts.models import Player
from games.clubs.models import Club, Event, Standing
from games.inbox import waiting
from games.inbox.models import Block, Notice
from games.inbox.push import queue
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play import writer as match_writer
from games.races.models import Phase, Race
from games.realtime.clock import SiteClock
from games.realtime.process import this_process
from games.records.models import Puzzle, Review, TileCheck
from games.solo.models import Draft, PlayerRound, Receipt
from games.solo.modes import Mode
from tests.clubs.events.events import set_event
from tests.matches import tables
from tests.matches.lobbies import resign
from tests.races.open_races.challenging import keep_time
from tests.races.racing import client_of
from tests.solo.playing import Screen
from tests.support.audit import assert_awarded_once, assert_games_replay
from tests.support.samples import PUSH_SERVICES, SAMPLE_KEY, WRITTEN_AT

pytestmark = pytest.mark.parametrize("version", ["1.2.0"])

SOON, YEARS_LATER = timedelta(minutes=5), timedelta(days=1000)
on_both_dates = pytest.mark.parametrize(
    "after", [SOON, pytest.param(YEARS_LATER, marks=pytest.mark.sweep)], ids=["soon", "years later"]
)


@pytest.fixture
def after():
    return SOON


@pytest.fixture
def eva(after, upgraded, look_at, settings, time_machine, monkeypatch):
    """The player with one of everything, on a site that has just come up again."""
    settings.SECRET_KEY = SAMPLE_KEY
    look_at(upgraded)
    time_machine.move_to(WRITTEN_AT + after, tick=False)
    monkeypatch.setattr(this_process(), "clock", SiteClock())
    this_process().clock.beat()
    keep_time()
    return Player.objects.get(username="Eva")


def _unopened(player, paths):
    client = client_of(player)
    return [path for path in paths if client.get(path, follow=True).status_code != 200]


def _tables():
    return sorted(Standing.objects.values_list("season", "member", "points", "played"))


@on_both_dates
def test_its_runs_and_rounds_open_and_play_on(eva):
    ada, client = Player.objects.get(username="Ada"), client_of(eva)
    assert all(check.evidence.moves for check in TileCheck.objects.filter(status="done"))
    pages = [reverse("records:run_review", args=[review.pk]) for review in Review.objects.all()]
    pages += [reverse("records:puzzles"), Puzzle.objects.get(is_solved=True).get_absolute_url()]
    assert _unopened(ada, pages) == []

    round_, draft = PlayerRound.objects.playable().get(), Draft.objects.get()
    pages = ["/", "/profile/", "/inbox/", round_.get_absolute_url(), draft.get_absolute_url()]
    pages += [reverse("records:run_replay", args=[run.pk]) for run in eva.runs.on_record()]
    assert _unopened(eva, pages) == []
    assert len(json.loads(client.get("/profile/export/").getvalue())["runs"]) > 5
    assert draft.current_proposal.proposed_terms

    uploaded = Receipt.objects.get(run__finished_at=None).run
    coached = eva.runs.get(mode=Mode.EASY, is_coached=True)
    for run in (uploaded, coached, eva.runs.get(mode=Mode.SIX)):
        screen = Screen(client, run.slot.url)
        assert (screen.move().status_code, screen.run.moves[:-1]) == (200, run.moves)
    assert Screen(client, round_.play_url).play(round_.solution)["stars"] == "3"
    assert_games_replay()


@on_both_dates
def test_its_matches_by_days_play_on(eva):
    matches = Match.objects.live().filter(seats__player=eva)
    assert len(matches) == 3
    listed = {item.url for item in waiting.items_of(eva.pk)}
    assert listed >= {match.get_absolute_url() for match in matches}
    assert _unopened(eva, listed) == []
    for match in matches:
        assert not match_writer.end_if_overdue(match.pk).is_over
        tables.take_turns(match, 2)
    assert Block.objects.get(player=eva).blocked.username == "Pest"
    assert_games_replay()


def test_its_challenges_and_open_races_can_be_answered(eva):
    client, offer = client_of(eva), Offer.objects.get(recipient=eva)
    client.post(reverse("versus:accept", args=[offer.token]))
    assert Match.objects.live().filter(seats__player=eva).count() == 4

    races = Race.objects.filter(
        phase=Phase.OPEN, entries__racer__player=eva, entries__finished_at=None
    )
    assert sorted(race.is_challenge for race in races) == [False, True]
    for race in races:
        score = Screen(client, race.get_absolute_url()).finish()["score"]
        assert race.entries.results().get(racer__player=eva).score == int(score)


def test_its_notices_are_still_to_be_pushed(eva, settings):
    settings.TILEDECK_PUSH_SERVICES = PUSH_SERVICES
    deliveries = filter(None, map(queue.prepare, Notice.objects.all()))
    assert Offer.objects.get(recipient=eva).get_absolute_url() in [d.item.url for d in deliveries]


@on_both_dates
def test_its_club_keeps_its_tables_and_plays_on(eva, sample):
    club = Club.objects.get()
    host, evi = club.members.get(is_host=True), club.members.get(player=eva)
    written = sample("SELECT season_id, member_id, points, played FROM clubs_standing")
    call_command("rebuild_seasons", stdout=StringIO())
    assert _tables() == written

    seasons, events = list(club.seasons.all()), list(club.events.all())
    pages = [each.get_absolute_url() for each in (club, *seasons, *events)]
    assert _unopened(eva, pages) == []
    for name in ("clubs:grid", "clubs:spreadsheet"):
        pages += [reverse(name, args=[club.pk, season.pk]) for season in seasons]
    assert _unopened(host.player, pages) == []
    past_table = client_of(eva).get(seasons[0].get_absolute_url()).text
    assert (past_table.count("Former member"), "Rude" in past_table) == (3, False)

    match = Match.objects.live().exclude(league_url="").get()
    resign(match, 1 - match.seat_of(eva))
    assert evi.results.get(event__season=seasons[1], event__kind="league").score == 2
    new = set_event(host, "round")
    Screen(client_of(eva), new.event_kind.play_url(new)).finish()
    assert new.results.get().member == evi
    assert_awarded_once()


def test_its_clubs_open_events_take_results(eva):
    client, events = (
        client_of(eva),
        Event.objects.open().filter(kind__in=["open_race", "round", "daily"]),
    )
    assert len(events) == 3
    for event in events:
        reply = client.post(reverse("clubs:enter", args=[event.club_id, event.pk]))
        Screen(client, reply.url).finish()
        assert event.results.count() == 2
