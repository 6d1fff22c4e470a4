"""What the home page leads with."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.rules import daily
from games.solo.models import DailyOpening, Round
from games.solo.modes import Mode, Slot
from tests.solo.playing import Screen, finished_run, run_at


@pytest.fixture(autouse=True)
def _logged_in(client, player):
    client.force_login(player)


def items(client):
    """The text of each card, by its address, in the page's order."""
    cards = re.findall(r'<h2><a href="(/.*?)">.*?</a></h2>\s*<p>(.*?)</p>', client.get("/").text)
    return dict(cards)


def finish_daily(player):
    return finished_run(player, Slot(Mode.DAILY, day=daily.day_of(timezone.now())))


def test_a_newcomer_sees_a_board_and_no_cards(client):
    page = client.get("/").text
    assert 'class="showcase"' in page
    assert 'href="/3x3/"' in page
    assert 'href="/6x6/"' in page
    assert not items(client)


def test_the_latest_run_leads_and_todays_board_follows(client, player):
    now = timezone.now()
    for hours, mode, side in [(3, Mode.CLASSIC, 4), (1, Mode.SIX, 6), (2, Mode.THREE, 3)]:
        cells = [2] + [0] * (side**2 - 1)
        run_at(player, cells, mode, score=1000 * side, moved_at=now - timedelta(hours=hours))
    assert list(items(client)) == ["/6x6/", "/daily/", "/3x3/"]
    assert items(client)["/6x6/"] == "In progress, with 6,000 points."
    assert 'class="showcase"' not in client.get("/").text
    assert not DailyOpening.objects.exists()

    finish_daily(player)
    assert list(items(client)) == ["/6x6/", "/3x3/", "/classic/"]


def test_new_games_fill_the_room_that_is_left(client, player):
    finished_run(player, Slot(Mode.ROUND, 1), Round.objects.get(number=1).solution)
    assert list(items(client)) == ["/daily/", "/classic/", "/rounds/2/"]

    screen = Screen(client, "/rounds/2/")
    screen.move()
    assert list(items(client)) == ["/rounds/2/", "/daily/", "/classic/"]
    left = screen.run.terms.limit - 1
    assert items(client)["/rounds/2/"] == f"In progress, with {left} moves left."


def test_the_daily_card_follows_the_streak_and_an_attempt_over_midnight(
    client, player, time_machine
):
    time_machine.move_to(datetime(2027, 3, 1, 23, tzinfo=UTC))
    finish_daily(player)
    assert "/daily/" not in items(client)

    time_machine.shift(timedelta(days=1))
    assert items(client)["/daily/"] == "Play today to take your streak to 2."
    Screen(client, "/daily/").move()
    assert items(client)["/daily/"].startswith("In progress")

    time_machine.shift(timedelta(hours=2))
    assert items(client)["/daily/"] == "Finish yesterday’s attempt by 02:00 UTC."
