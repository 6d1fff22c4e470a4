import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import RestrictedError
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.matches.ratings.models import Rating
from games.matches.signals import ratings_changed
from games.records.models.rankings import Entry, Kind, Ranking
from games.records.rankings import standings, writer
from games.records.rankings.standings import is_ranked
from games.solo.modes import Mode
from games.solo.play import writer as solo_writer
from tests.records.careers import CLASSIC, account, assert_in_step, duel, listed, scored
from tests.solo.playing import Screen, finished_run, run_at

pytestmark = pytest.mark.django_db

RATING = Ranking(Kind.RATING, game="ex")
PASSWORD = "a long pass phrase"


def test_each_account_is_listed_once_with_its_best_of_that_size(player, rival):
    lesser, best = scored(player, 400), scored(player, 900)
    scored(player, 500)
    scored(rival, 700)
    scored(rival, 5000, Mode.EASY)
    assert listed() == [(1, "Ada", 900), (2, "Bo", 700)]
    assert listed(Ranking(Kind.EASY)) == [(1, "Bo", 5000)]
    assert is_ranked(best)
    assert not is_ranked(lesser)


def test_equal_scores_share_a_place(player, rival):
    for who, score in ((player, 800), (rival, 800), (account("Cy"), 796)):
        scored(who, score)
    assert [place for place, _, _ in listed()] == [1, 1, 3]
    assert standings.standing_of(rival, CLASSIC).place == 1


def test_every_place_is_one_more_than_the_number_of_better_scores():
    chance = random.Random(1)
    scores = [
        chance.choice([4, 124, 1016, 2040, 65528]) + 4 * chance.randrange(6) for _ in range(60)
    ]
    for number, score in enumerate(scores):
        scored(account(f"p{number}"), score)
    for value in {score + off for score in scores for off in (-1, 0, 1)}:
        assert standings.place_of(value, CLASSIC) == 1 + sum(score > value for score in scores)
    assert standings.size_of(CLASSIC) == 60


def test_a_run_in_progress_or_with_an_undo_is_not_ranked(client, player):
    client.force_login(player)
    screen = Screen(client, "/classic/").play("ldru" * 5)
    assert listed() == []
    screen.post(do="undo")
    screen.finish()
    assert listed() == []


def test_an_undo_after_the_end_leaves_the_finished_score(player):
    run = finished_run(player)
    solo_writer.give_up(solo_writer.undo(run, timezone.now()), timezone.now())
    assert listed() == [(1, "Ada", run.score)]
    assert is_ranked(run)


def test_a_run_left_for_a_new_game_is_ranked_if_it_scored(player, rival):
    solo_writer.give_up(run_at(player, [2] + [0] * 15, score=64), timezone.now())
    solo_writer.give_up(run_at(rival, [2] + [0] * 15), timezone.now())
    assert listed() == [(1, "Ada", 64)]


def test_the_week_starts_on_monday_utc(time_machine, client, player, rival):
    time_machine.move_to(datetime(2027, 1, 3, 23, 59, 59, tzinfo=UTC), tick=False)
    scored(player, 900)
    scored(rival, 800)
    assert len(listed(Ranking(Kind.CLASSIC, date(2026, 12, 28)))) == 2
    time_machine.shift(1)
    assert "Nobody is here yet this week" in client.get("/rankings/?period=week").text
    lesser = scored(player, 100)
    assert listed(Ranking(Kind.CLASSIC, date(2027, 1, 4))) == [(1, "Ada", 100)]
    assert listed() == [(1, "Ada", 900), (2, "Bo", 800)]
    assert player.ranking_entries.count() == 2
    assert is_ranked(lesser)
    time_machine.shift(7 * 24 * 3600)
    assert not is_ranked(lesser)


def test_a_guests_score_comes_in_on_signing_up(client, rival):
    scored(rival, 100_000)
    score = Screen(client, "/classic/").finish().run.score
    assert listed() == [(1, "Bo", 100_000)]
    assert 'id="guest-place">2<' in client.get("/rankings/").text
    form = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", form)
    assert listed() == [(1, "Bo", 100_000), (2, "Cy", score)]


def test_a_guests_score_comes_in_on_logging_in(client, player):
    scored(player, 4)
    score = Screen(client, "/classic/").finish().run.score
    client.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
    assert listed() == [(1, "Ada", score)]


@pytest.mark.parametrize("fields", [None, ["is_active"]])
def test_a_suspended_account_leaves_every_ranking_until_it_is_reinstated(player, rival, fields):
    scored(player, 900)
    scored(rival, 700)
    duel(player, rival)
    player.is_active = False
    player.save(update_fields=fields)
    assert listed() == [(1, "Bo", 700)]
    assert standings.standing_of(rival, RATING).place == 1
    player.is_active = True
    player.save(update_fields=fields)
    assert [name for _, name, _ in listed() + listed(RATING)] == ["Ada", "Bo", "Ada", "Bo"]


def test_ratings_are_ranked_and_marked_while_provisional(client, player, rival):
    duel(rival, player)
    high, low = (Rating.objects.get(player=who).shown for who in (rival, player))
    assert listed(RATING) == [(1, "Bo", high), (2, "Ada", low)]
    assert f"{high}?" in client.get("/rankings/?of=rating").text


def test_a_rating_below_zero_is_ranked_last(player, rival):
    Rating.objects.create(player=player, shown=-12, opponents=5)
    Rating.objects.create(player=rival, shown=900, opponents=5)
    ratings_changed.send(Rating, player_ids=[player.pk, rival.pk])
    assert [name for _, name, _ in listed(RATING)] == ["Bo", "Ada"]


def test_a_player_below_the_list_sees_their_own_place(client, player, monkeypatch):
    monkeypatch.setattr(standings, "LISTED", 2)
    for number in range(4):
        scored(account(f"p{number}"), 1000 + 4 * number)
    run = scored(player, 900)
    client.force_login(player)
    page = client.get("/rankings/").text
    assert '<strong id="own-place">5</strong> of 5' in page
    assert "100 points behind" in page
    assert reverse("records:run_replay", args=[run.pk]) in page.partition("<tfoot>")[2]
    assert "<bdi>p1<" not in page


def test_names_stay_text(client):
    scored(account("<i>x</i>"), 8)
    assert "<bdi>&lt;i&gt;x&lt;/i&gt;</bdi>" in client.get("/rankings/").text


@pytest.mark.parametrize("query", ["of=daily", "of=", "of=%00", "period=year", "of=rating&game=go"])
def test_an_unknown_ranking_is_refused(client, query):
    assert client.get(f"/rankings/?{query}").status_code == 400


def test_a_result_that_is_rolled_back_leaves_no_entry(player):
    with transaction.atomic():
        scored(player, 900)
        transaction.set_rollback(True)
    assert listed() == []


def test_a_ranked_run_cannot_be_deleted_from_under_its_entry(player):
    with pytest.raises(RestrictedError):
        scored(player, 900).delete()


def test_the_command_restores_lost_entries(player, capsys):
    scored(player, 900)
    Entry.objects.all().delete()
    call_command("rebuild_rankings")
    assert listed() == [(1, "Ada", 900)]
    assert "2 entries" in capsys.readouterr().out


def test_any_order_of_events_keeps_the_rankings_in_step():
    chance = random.Random(2)
    players = [account(f"p{number}") for number in range(5)]
    runs = []
    for _ in range(80):
        player, event = chance.choice(players), chance.randrange(6)
        if event < 3 or not runs:
            runs.append(scored(player, 4 * chance.randrange(250, 260)))
        elif event == 3:
            chance.choice([writer.take_off, writer.put_back])(chance.choice(runs))
        elif event == 4:
            player.is_active = not player.is_active
            player.save()
        else:
            assert_in_step()
    Player.objects.filter(pk__in=[player.pk for player in players[:2]]).delete()
    assert_in_step()


@pytest.mark.django_db(transaction=True)
def test_results_that_arrive_together_are_all_counted():
    def climb(player):
        try:
            for score in range(1024, 1064, 8):
                with transaction.atomic():
                    scored(player, score)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(climb, [account(f"p{number}") for number in range(4)]))
    assert [(place, value) for place, _, value in listed()] == [(1, 1056)] * 4


@pytest.mark.django_db(transaction=True)
def test_one_players_result_does_not_wait_for_anothers(player, rival):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time.")
    scored(account("Cy"), 900)

    def finish_meanwhile():
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = '5s'")
                scored(rival, 900)
        finally:
            connection.close()

    with transaction.atomic(), ThreadPoolExecutor(1) as thread:
        scored(player, 900)
        thread.submit(finish_meanwhile).result()
    assert ([place for place, _, _ in listed()], standings.size_of(CLASSIC)) == ([1, 1, 1], 3)
