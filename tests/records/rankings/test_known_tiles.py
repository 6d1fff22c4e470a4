"""What the site does about runs whose tiles were known."""

from dataclasses import replace
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.races import writer as race_writer
from games.races.models import Race
from games.realtime.work import queue
from games.records.models import RemovedScore, Review, TileCheck, tile_checks
from games.records.models.rankings import Kind, Ranking
from games.records.rankings import standings, writer
from games.rules import daily
from games.rules.goals import Goal, GoalKind
from games.solo.modes import Mode, Slot
from tests.races import racing
from tests.races.open_races import challenging
from tests.realtime.working import do_job, do_next_job
from tests.records.careers import assert_in_step, listed, scored
from tests.records.known_tiles import MOVES, TERMS, letters_of, played, race_with_a_reader
from tests.records.rankings.test_moderation import REMOVED, act, log_in_staff

pytestmark = pytest.mark.django_db

MARK = 'data-mark="too-lucky"'


def do_all_jobs():
    while job := queue.claim_next():
        do_job(job)


def test_a_flagged_run_gives_way_to_the_next_best_and_its_player_is_told(client, player, rival):
    scored(player, 40)
    run, honest = played(player), played(rival, reads=False)
    do_all_jobs()
    assert listed() == [(1, "Bo", honest.score), (2, "Ada", 40)]
    assert not standings.is_ranked(run)

    pages = ["/rankings/", "/rankings/?period=week", "/profile/"]
    pages.append(reverse("records:run_replay", args=[run.pk]))
    client.force_login(rival)
    assert [path for path in pages if "its tiles were" in client.get(path).text] == []
    client.force_login(player)
    assert [path for path in pages if "its tiles were" in client.get(path).text] == pages
    export = client.get("/profile/export/").json()
    assert [each["taken_off_for_lucky_tiles"] for each in export["runs"]] == [False, True]
    assert [(each["run"], each["is_beyond_chance"]) for each in export["tile_checks"]] == [
        (run.pk, True)
    ]


def test_a_moderator_sees_why_and_puts_a_run_back_for_good(client, player, rival):
    run = played(player)
    writer.take_off(scored(rival, 700))
    do_all_jobs()
    log_in_staff(client, "change_entry")
    page = client.get(f"{REMOVED}?reason=tiles")
    assert page.context["cl"].result_count == 1
    assert f"</sup>, over {MOVES} moves" in page.text

    act(client, REMOVED, "put_back", [run])
    writer.rebuild()
    assert queue.claim_next() is None
    assert listed() == [(1, "Ada", run.score)]


def test_only_long_runs_that_enter_a_ranking_are_checked(player, rival):
    scored(player, 90_000, moves_made=99)
    played(player)
    played(rival, counts=False)
    guest = Player.objects.create_guest()
    guests_run = played(guest)
    assert not TileCheck.objects.exists()

    guest.is_guest = False
    guest.save()
    assert TileCheck.objects.get().run == guests_run


def test_the_run_that_takes_a_flagged_ones_place_is_checked_too(player):
    played(player), played(player)
    do_all_jobs()
    assert (listed(), RemovedScore.objects.count()) == ([], 2)


def test_a_long_daily_leaves_its_ranking(player):
    today = daily.day_of(timezone.now())
    terms = replace(TERMS, goal=Goal(GoalKind.TILE, tile=2048), limit=MOVES)
    played(player, slot=Slot(Mode.DAILY, day=today), terms=terms)
    assert standings.size_of(Ranking(Kind.DAILY, today)) == 1
    do_all_jobs()
    assert standings.size_of(Ranking(Kind.DAILY, today)) == 0
    assert_in_step()


def test_a_check_lets_a_review_go_first_between_its_parts(player, rival, monkeypatch):
    monkeypatch.setattr(tile_checks, "MOVES_AT_ONCE", 50)
    played(player)
    assert do_next_job().evidence.moves == 50
    review = Review.objects.create(run=scored(rival, 40))
    assert queue.waiting_before(review) == 0
    assert queue.claim_next() == review
    assert do_next_job().evidence.moves == 100
    do_all_jobs()
    assert listed() == [(1, "Bo", 40)]


def test_an_upgrade_and_a_rebuild_queue_the_checks_that_are_missing(player, rival):
    lesser, best = scored(rival, 500, moves_made=100), scored(player, 900, moves_made=100)
    TileCheck.objects.all().delete()
    migration = import_module("games.records.migrations.0008_check_ranked_runs")
    migration.queue_checks(apps, SimpleNamespace(connection=connection))
    assert {check.run for check in TileCheck.objects.all()} == {lesser, best}

    TileCheck.objects.filter(run=lesser).delete()
    TileCheck.objects.update(status=TileCheck.Status.FAILED)
    writer.rebuild()
    assert {queue.claim_next().run, queue.claim_next().run} == {lesser, best}


def test_in_a_race_only_the_host_sees_a_mark():
    series = race_with_a_reader()
    places = racing.placings(racing.run_out(series))
    assert TileCheck.objects.count() == 2
    revision = Race.objects.get().series.revision
    do_all_jobs()

    race = Race.objects.get()
    assert race.series.revision > revision
    assert [entry.name for entry in race.entries.filter(is_too_lucky=True)] == ["Sam"]
    assert racing.placings(race) == places
    assert racing.page_of(series, series.host).count(MARK) == 1
    for name in ("Sam", "Kim"):
        assert "lucky" not in racing.page_of(series, racing.racer(series, name).player)
    assert not RemovedScore.objects.exists()


def test_a_challenge_marks_nobody_who_could_honestly_know_its_tiles(player, rival):
    played(rival, counts=False)
    race = race_writer.challenge(played(player, counts=False), "Ann")
    for racer in challenging.joined(race, "Bo", rival), challenging.joined(race, "Sam"):
        challenging.play(race, racer, letters_of(reads=True))
        race_writer.finish_early(race, racer)
    do_all_jobs()
    assert [entry.name for entry in race.entries.filter(is_too_lucky=True)] == ["Sam"]
    assert racing.client_of(player).get(race.get_absolute_url()).text.count(MARK) == 1


def test_a_challenge_from_a_flagged_run_is_marked_until_the_run_is_put_back(client, player):
    run = played(player)
    do_all_jobs()
    race = race_writer.challenge(run, "Ann")
    assert race.entries.get().is_too_lucky
    log_in_staff(client, "change_entry")
    act(client, REMOVED, "put_back", [run])
    assert not race.entries.get().is_too_lucky
