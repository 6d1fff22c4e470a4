import re
from datetime import UTC, date, datetime, timedelta
from operator import itemgetter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.matches.play import changes
from games.matches.play.pairing import start_practice
from games.races import writer as race_writer
from games.records.profile import figures, history
from games.solo.models import Ending
from games.solo.modes import Mode, Slot
from games.solo.play import writer
from tests.inbox import INBOX_QUERIES
from tests.matches.tables import begin, do
from tests.races import racing
from tests.records.careers import account, attempted, duel, ended, scored
from tests.solo.playing import Screen, run_at

pytestmark = pytest.mark.django_db


@pytest.fixture
def own(client, player):
    client.force_login(player)
    return lambda query="": client.get(f"/profile/?{query}")


def replays(response):
    return re.findall(r'href="([^"]*)" data-open="replay"', response.text)


def test_a_visitor_is_invited_to_play_and_gets_no_row(client):
    assert "Your record starts with one move" in client.get("/profile/").text
    assert not Player.objects.exists()


def test_a_guest_sees_their_games_and_is_invited_to_sign_up(client):
    run = Screen(client, "/classic/").finish().run
    page = client.get("/profile/")
    assert replays(page) == [reverse("records:run_replay", args=[run.pk])]
    assert reverse("records:run_review", args=[run.pk]) in page.text
    assert "to keep them on any device" in page.text


def test_scores_and_tiles_leave_out_undone_runs_and_other_players(player, rival):
    for score, tile in ((300, 64), (9000, 1024), (2500, 256)):
        scored(player, score, largest_tile=tile)
    scored(player, 99_000, largest_tile=8192, counts=False)
    scored(rival, 50_000, largest_tile=4096)
    classic, easy = figures.endless(player)
    assert [sample.value for sample in classic.scores.samples] == [300, 9000, 2500]
    reached = {step.tile: step.runs for step in classic.tiles}
    assert reached == {32: 3, 64: 3, 128: 2, 256: 2, 512: 1, 1024: 1}
    assert (classic.runs, classic.best, classic.scores.average) == (3, 9000, 3933)
    assert (easy.runs, easy.scores) == (0, None)


def test_the_best_score_includes_the_run_in_progress(player):
    run_at(player, [2] + [0] * 15, score=64)
    classic, _ = figures.endless(player)
    assert (classic.best, classic.runs) == (64, 0)


def test_a_chart_shows_only_the_latest_and_says_the_same_in_text(own, player, monkeypatch):
    monkeypatch.setattr(figures, "CHARTED", 3)
    for score in (7000, 1200, 3400, 2000):
        scored(player, score)
    page = own().text
    assert re.findall(r"<li>\d+ \w+ \d+ <b>([\d,]+)", page) == ["1,200", "3,400", "2,000"]
    assert "The highest is 3,400 and the lowest 1,200." in page
    assert "Last 3 scores" in page


def test_the_calendar_shows_stars_medals_and_streaks(time_machine, own, player):
    start = datetime(2027, 1, 25, 12, tzinfo=UTC)
    for day in (*range(8), 9, 10):
        time_machine.move_to(start + timedelta(days=day))
        attempted(player, 50 if day else None)
    shown = own().context["dailies"]
    assert itemgetter("played", "streak", "longest_streak", "medals")(shown) == (10, 2, 8, 1)
    assert [first.month for first in shown["months"]] == [12, 1, 2]
    _, january, february = ([d for week in m for d in week if d] for m in shown["months"].values())
    assert [day["stars"] for day in january[23:26]] == [None, 0, 3]
    assert [day["number"] for day in january if day["has_medal"]] == ["31"]
    assert [day["url"] for day in february[3:5]] == ["/daily/2027-02-04/", ""]
    assert (shown["earlier"], shown["later"]) == (date(2027, 1, 1), None)
    back = own("month=2027-01").context["dailies"]
    assert (back["earlier"], back["later"]) == (None, date(2027, 2, 1))


def test_stars_are_the_best_of_each_round(own, player):
    for moves in (1, 2):
        ended(player, Slot(Mode.ROUND, 1), Ending.CLEARED, moves_made=moves)
    assert "<dd>3 <small>of 120</small>" in own().text


def test_the_match_record_and_the_rating_graph(own, player, rival):
    first = duel(player, rival)
    duel(player, rival)
    duel(rival, player, rated=False)
    do(start_practice(player, "hard", game="ex"), changes.resign, 0)
    do(begin(player, rival), changes.call_off, 0)
    begin(player, rival)
    page = own()
    versus, figures = page.context["games"]
    assert (versus.results, versus.ratings) == ([], None)
    assert figures.results == [("People", 2, 0, 1), ("Hard bot", 0, 0, 1)]
    assert re.search(r">People</th>\D+2\D+0\D+1</td></tr>", page.text)
    start, once, twice = (sample.value for sample in figures.ratings.samples)
    assert 1500 == start < once < twice
    assert f"rating +{once - start}" in page.text
    assert len(replays(page)) == 4
    assert replays(page)[-1] == reverse("records:match_replay", args=[first.pk])


def test_pages_hold_each_game_once_newest_first(time_machine, own, player, rival, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    time_machine.move_to(timezone.now(), tick=False)
    games = []
    for _ in range(3):
        games.append(reverse("records:match_replay", args=[duel(player, rival).pk]))
        games += [reverse("records:run_replay", args=[scored(player, 8).pk]) for _ in range(2)]
        time_machine.shift(1)
    ended(player, Slot("tutorial", 1), Ending.CLEARED)
    run_at(player, [2] + [0] * 15)
    assert [url for n in (1, 2, 3) for url in replays(own(f"page={n}"))] == games[::-1]
    assert replays(own("show=ex")) == games[::3][::-1]
    assert len(replays(own("show=classic&page=2"))) == 3
    assert replays(own("show=easy")) == []


@pytest.mark.parametrize("page", ["0", "-1", "x", "9" * 30, "", "%00"])
def test_a_page_that_is_not_there_shows_one_that_is(own, player, page):
    scored(player, 8)
    assert len(replays(own(f"page={page}"))) == 1


@pytest.mark.parametrize("query", ["show=x", "month=x", "month=0001-01", "month=9999-12"])
def test_a_senseless_choice_is_refused(own, query):
    assert own(query).status_code == 400


@pytest.mark.slow
def test_the_number_of_queries_is_fixed(time_machine, client, player):
    paths = ["/profile/", "/profile/?show=ex", "/rankings/", "/rankings/?of=rating", "/daily/"]

    def play_a_day(number):
        time_machine.shift(timedelta(days=1))
        rival = account(f"p{number}")
        for who in (player, rival):
            scored(who, 100 * number)
            scored(who, 100 * number, Mode.EASY)
            attempted(who, 50 + number)
        duel(player, rival)
        series = racing.hosted("Kim")
        race_writer.join(series.pk, player, "Ada")
        racing.raced(series, Ada=number, Kim=4)

    def queries(path):
        client.force_login(player)
        client.get(path)
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    time_machine.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    play_a_day(1)
    at_first = {path: queries(path) for path in paths}
    for number in range(2, 9):
        play_a_day(number)
    for _ in range(history.PAGE_SIZE):
        scored(player, 8)
    assert {path: queries(path) for path in paths} == at_first
    assert max(at_first.values()) <= 17 + INBOX_QUERIES


def test_a_run_that_was_set_aside_is_resumed_from_the_history(client, player):
    writer.set_aside(run := run_at(player, [64, 2] + [0] * 14, score=1234))
    client.force_login(player)
    assert "set aside" not in client.get("/profile/?show=easy").text
    page = client.get("/profile/").text
    assert "Classic, set aside" in page
    resumed = client.post(re.search(r'action="([^"]*resume[^"]*)"', page)[1])
    assert Screen(client, resumed.url).run == run
    assert "set aside" not in client.get("/profile/").text
