"""Offline play buys no rank, and gives away no secret tile."""

import json
import zlib
from datetime import timedelta

import pytest
import time_machine
from django.core import signing
from django.test import Client
from django.utils import timezone

from games.races import writer as races
from games.records.models.rankings import Entry
from games.records.rankings import writer as rankings
from games.records.rankings.histogram import histogram_for
from games.rules import daily, runs
from games.solo import progress
from games.solo.daily import dailies
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import lookahead, writer
from tests.solo.offline.uploading import (
    OfflineGame,
    board_data,
    cached_pages,
    fetch_board,
    play_online,
)
from tests.solo.playing import LAST_MERGE, Screen, run_at

pytestmark = pytest.mark.django_db


@pytest.fixture
def today():
    return Slot(Mode.DAILY, day=daily.day_of(timezone.now()))


def assert_never_ranked(player):
    """By any of the ways in which entries are made."""
    assert not Entry.objects.exists()
    player.save()
    assert not Entry.objects.exists()
    for each in Run.objects.filter(day=None):
        rankings.put_back(each)
    assert rankings.rebuild() == 0


def test_a_game_with_the_browsers_tiles_is_not_ranked(client, player):
    OfflineGame(client, player=player).circle().upload()
    assert_never_ranked(player)


def test_nor_is_it_when_it_ends_online_or_is_given_up(client, player, run):
    OfflineGame(client, run=run).with_own_tiles(after=20).circle(9).upload()
    Screen(client, "/easy/").post(do="restart")
    OfflineGame(client, player=player).circle(20).upload()
    Screen(client, "/classic/").finish()
    assert Run.objects.on_record().count() == 2
    assert_never_ranked(player)


def test_nor_when_a_later_upload_denies_those_tiles(client, player, run):
    game = OfflineGame(client, run=run).with_own_tiles(after=20).circle(4)
    game.upload()
    game.give_up().upload(seed="")
    assert Run.objects.get().ending
    assert_never_ranked(player)


def test_nor_when_its_guest_logs_in(player):
    guest = Client()
    OfflineGame(guest).circle().upload()
    guest.post("/accounts/login/", {"username": "Ada", "password": "a long pass phrase"})
    assert player.runs.get().ending
    assert_never_ranked(player)


def test_a_run_that_ends_within_the_servers_tiles_keeps_its_rank(client, player):
    last = run_at(player, LAST_MERGE)
    OfflineGame(client, run=last).play("l").upload(moved_ago=10**10)
    assert {entry.run_id for entry in Entry.objects.all()} == {last.pk}
    assert Entry.objects.count() == 2, "It is in this week's ranking, whatever the browser says."


@pytest.mark.parametrize("own_tiles_after", [None, 21])
@pytest.mark.parametrize("has_moved_on", [False, True])
def test_an_upload_cannot_try_out_a_ranked_runs_unknown_tiles(
    client, run, own_tiles_after, has_moved_on
):
    game = OfflineGame(client, run=run)
    if own_tiles_after:
        game.with_own_tiles(own_tiles_after + has_moved_on)
    if has_moved_on:
        play_online(run, "u")
    assert game.circle(9 + has_moved_on).upload()["refusal"] == "no_replay"


def test_a_second_line_shows_no_more_of_a_ranked_runs_tiles_than_its_page(client, run):
    game = OfflineGame(client, run=run).circle(3)
    ranked = play_online(run, "u")
    second = Run.objects.get(pk=game.upload()["run"])
    real = [runs.tile_after(made, run.terms, run.seed) for made in range(second.moves_made, 80)]
    shown = lookahead.coming_tiles(second)
    known = ranked.moves_made + 8 - second.moves_made
    assert [tile in real for tile in shown] == [True] * known + [False] * (64 - known)

    again = OfflineGame(client, run=second)
    again.terms = run.terms
    assert again.circle(12).upload()["refusal"] == "no_replay"
    writer.give_up(second, timezone.now())
    assert not Entry.objects.exists()
    assert run.seed not in b"".join(client.get("/profile/export/")).decode()


def test_a_challenge_marks_a_line_that_went_back_into_a_finished_run(client, run):
    """The export has the finished run's seed, so that line can be made with every tile known."""
    writer.give_up(run, timezone.now())
    rehearsed = OfflineGame(client, run=run).undo().play("r").circle(30).give_up()
    second = Run.objects.get(pk=rehearsed.upload(has_undo="")["run"])
    assert races.challenge(second, "Ada").entries.get().had_browser_tiles


def all_that_a_browser_gets(client):
    others = ("/offline/progress/", "/offline/board/?mode=easy&number=0", "/service-worker.js")
    return "".join([*cached_pages(client).values(), *(client.get(path).text for path in others)])


@pytest.mark.slow
def test_no_ranked_seed_and_no_future_board_is_given_out(client, player, today):
    ranked = play_online(run_at(player, [2] + [0] * 24, Mode.EASY), "rd")
    Screen(client, "/daily/").move()
    tomorrow = today._replace(day=today.day + timedelta(days=1))
    text = all_that_a_browser_gets(client)
    secrets = [ranked.seed, dailies.terms_and_seed(today.day)[1], str(tomorrow.day), "Ada"]
    assert [secret for secret in secrets if secret in text] == []
    tiles = [runs.tile_after(made, ranked.terms, ranked.seed) for made in (9, 10)]
    assert [lookahead.as_text([tile]) in text for tile in tiles] == [True, False]

    for slot in (tomorrow, tomorrow._replace(mode=Mode.PRACTICE), today._replace(mode="practice")):
        assert fetch_board(client, slot).status_code == 403


def test_a_dailys_deal_holds_no_seed(client, today):
    data = board_data(fetch_board(client, today).text)
    payload = signing.b64_decode(data["deal"].split(":")[0].lstrip(".").encode())
    assert (data["seed"], json.loads(zlib.decompress(payload))[2]) == ("", "")


def test_a_host_who_lowers_the_lookahead_keeps_the_dailys_tiles_secret(client, today, settings):
    settings.TILEDECK_LOOKAHEAD = 7
    assert fetch_board(client, today).status_code == 204
    assert "/daily/" not in client.get("/offline/pages/today/").json()["pages"]


@pytest.mark.parametrize(
    ("hours_after_midnight", "is_compared", "keeps_streak"),
    [
        (-1, True, True),
        (1.9, True, True),
        (2.1, False, True),
        (167, False, True),
        (169, False, False),
    ],
)
def test_a_daily_keeps_the_streak_for_a_week_but_is_compared_only_in_time(
    client, player, today, hours_after_midnight, is_compared, keeps_streak
):
    game = OfflineGame(client, today, player=player).circle()
    arrival = daily.next_board_at(today.day) + timedelta(hours=hours_after_midnight)
    with time_machine.travel(arrival):
        # The browser says that it was played in good time.
        answer = game.upload(moved_ago=8 * 24 * 3_600_000)
        assert (today.day in progress.stars_by_day(player)) == keeps_streak
        assert bool(histogram_for(Run.objects.get())) == is_compared
        assert rankings.rebuild() == is_compared
        assert ("seven days" in answer["note"]) != keeps_streak


def test_a_late_daily_that_arrives_unfinished_can_still_keep_the_streak(client, player, today):
    game = OfflineGame(client, today, player=player).circle(3)
    with time_machine.travel(timezone.now() + timedelta(days=3)):
        Screen(client, f"{today.url}?run={game.upload()['run']}").finish()
        assert list(progress.stars_by_day(player)) == [today.day]
        assert_never_ranked(player)


def test_a_daily_has_one_attempt_however_it_is_played(client, player, today):
    offline = OfflineGame(client, today, player=player).play("ru").circle()
    first = Screen(client, "/daily/").play("ldru").run
    assert "kept as practice" in offline.upload()["note"]
    retried = OfflineGame(client, run=first).undo().undo().undo().undo().play("ur").circle()
    retried.upload()
    assert Run.objects.get(mode=Mode.DAILY).moves == first.moves
    assert Run.objects.filter(mode=Mode.PRACTICE, counts=False).count() == 2
    assert not Entry.objects.exists()
    assert OfflineGame(client, run=first).with_own_tiles(4).circle().upload()["refusal"]
