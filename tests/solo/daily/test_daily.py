from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client

from games.rules import daily
from games.solo import progress, words
from games.solo.daily.picture import picture_of
from games.solo.models import Installation, Run, Weekday
from games.solo.modes import Mode, Slot
from tests.solo.playing import Screen, finished_run

pytestmark = pytest.mark.django_db

MONDAY = date(2026, 12, 28)


def at(day, hour=12, minute=0):
    return datetime(day.year, day.month, day.day, hour, minute, tzinfo=UTC)


@pytest.fixture
def client(client, player, time_machine):
    time_machine.move_to(at(MONDAY))
    client.force_login(player)
    return client


def test_everyone_gets_one_board_whatever_the_secret_key(client, settings):
    mine = Screen(client, "/daily/").finish()
    settings.SECRET_KEY = "another"
    assert Screen(Client(), "/daily/").finish()["cells"] == mine["cells"]
    assert mine.run.seed == daily.seed_for(MONDAY, Installation.objects.get().daily_secret)
    assert mine.run.seed not in mine.html


def test_the_goal_follows_the_weekday(client):
    assert [Weekday.terms_on(MONDAY + timedelta(n)) for n in range(7)] == list(daily.WEEK)


def test_one_attempt_counts_and_cannot_be_given_up(client, player):
    screen, second_tab = Screen(client, "/daily/"), Screen(client, "/daily/")
    screen.move()
    assert screen.post(do="restart").status_code == 400
    assert screen.post(do="undo").status_code == 400
    assert client.get(f"/daily/{MONDAY}/practice/").status_code == 403
    attempt = Screen(client, "/daily/").finish().run
    assert second_tab.move().status_code == 409
    assert Screen(client, "/daily/").run == second_tab.run == attempt

    practice = Screen(client, f"/daily/{MONDAY}/practice/").finish()
    assert (practice.run.counts, practice.run.seed) == (False, attempt.seed)
    assert "data-share" not in practice.html
    assert progress.stars_by_day(player) == {MONDAY: attempt.stars}


def test_a_finished_attempt_gives_a_line_to_share(client):
    screen = Screen(client, "/daily/").finish()
    line = words.daily_share_line(
        MONDAY,
        screen.run.terms.goal,
        screen.run.stars,
        screen.run.moves_made,
        1,
        "http://testserver/daily/",
        picture_of(screen.run.moves, screen.run.terms, screen.run.seed),
    )
    assert f'data-share="{line}"' in screen.html


@pytest.mark.parametrize(("hour", "minute", "counts"), [(0, 3, True), (1, 59, True), (2, 1, False)])
def test_an_attempt_begun_before_midnight_counts_until_two(
    client, player, time_machine, hour, minute, counts
):
    time_machine.move_to(at(MONDAY, 23, 58))
    screen = Screen(client, "/daily/")
    screen.move()
    time_machine.move_to(at(MONDAY + timedelta(1), hour, minute))
    assert (Screen(client, "/daily/").fields["run"] == screen.fields["run"]) is counts
    screen.finish()
    assert list(progress.stars_by_day(player)) == [MONDAY] * counts
    today = Screen(client, "/daily/")
    today.move()
    assert (today.run.day, today.run.counts) == (MONDAY + timedelta(1), True)


def test_a_page_left_open_overnight_cannot_begin_yesterdays_attempt(client, time_machine):
    screen = Screen(client, "/daily/")
    time_machine.move_to(at(MONDAY + timedelta(1), 0, 1))
    assert screen.move()["HX-Redirect"] == "/daily/"
    assert not Run.objects.exists()


def test_a_date_joins_the_archive_once_it_cannot_count(client, player, time_machine):
    tuesday = MONDAY + timedelta(1)
    for path in (f"/daily/{tuesday}/", f"/daily/{tuesday}/practice/", "/daily/9999-12-31/"):
        assert client.get(path).status_code == 403
    time_machine.move_to(at(tuesday, 1, 59))
    for path in (f"/daily/{MONDAY}/", f"/daily/{MONDAY}/practice/"):
        assert client.get(path).status_code == 403
    time_machine.move_to(at(tuesday, 2, 1))
    assert Screen(client, f"/daily/{MONDAY}/").finish().run.mode == "practice"
    assert progress.stars_by_day(player) == {}


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/daily/2026-02-30/", 404),
        ("/daily/0001-01-01/", 200),
        ("/daily/archive/?month=2026-11", 200),
        ("/daily/archive/?month=2027-01", 400),
        ("/daily/archive/?month=0001-01", 400),
        ("/daily/archive/?month=soon", 400),
        ("/daily/?run=²", 200),
    ],
)
def test_odd_addresses(client, path, status):
    assert client.get(path).status_code == status


@pytest.mark.slow
def test_a_missed_day_resets_the_streak_and_keeps_the_medal(client, time_machine):
    for n in range(7):
        time_machine.move_to(at(MONDAY + timedelta(n)))
        screen = Screen(client, "/daily/").finish()
    assert "earned a medal" in screen.html
    for n, streak in ((7, 7), (8, 0)):
        time_machine.move_to(at(MONDAY + timedelta(n)))
        page = client.get("/daily/").context
        assert (page["streak"], page["medals"]) == (streak, 1)


def test_an_edit_to_a_weekday_changes_neither_today_nor_the_past(client, time_machine):
    def edit(limit):
        monday = Weekday.objects.get(number=0)
        monday.limit = limit
        monday.save()

    edit(200)
    edit(300)
    time_machine.move_to(at(MONDAY + timedelta(8)))
    edit(400)
    limits = [Weekday.terms_on(MONDAY + timedelta(weeks=n)).limit for n in (-1, 0, 1, 2)]
    assert limits == [daily.WEEK[0].limit] * 2 + [300, 400]


@pytest.mark.slow
def test_a_streak_stands_while_yesterdays_attempt_can_still_count(client, player, time_machine):
    for n in range(-2, 0):
        time_machine.move_to(at(MONDAY + timedelta(n)))
        finished_run(player, Slot(Mode.DAILY, day=MONDAY + timedelta(n)))
    time_machine.move_to(at(MONDAY, 23, 58))
    Screen(client, "/daily/").move()

    time_machine.move_to(at(MONDAY + timedelta(1), 0, 5))
    assert [client.get(path).context["streak"] for path in ("/", "/daily/")] == [2, 2]
    assert client.get("/profile/").context["dailies"]["streak"] == 2
    assert "Finish yesterday’s attempt" in client.get("/").text

    time_machine.move_to(at(MONDAY + timedelta(1), 2, 1))
    home = client.get("/")
    assert (home.context["streak"], "Finish yesterday" in home.text) == (0, False)
