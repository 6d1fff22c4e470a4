"""The site works on every date, and no test sees the real one."""

import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection

from benchmarks.seeding.population import Population
from games.records.rankings.writer import rebuild
from games.rules import daily
from games.solo.models import Run
from games.solo.modes import Mode
from tests.solo.playing import Screen
from tests.support.dates import on_each_weekday

DATED_PAGES = [
    "/",
    "/daily/",
    "/daily/archive/",
    "/profile/",
    "/rankings/?of=classic&period=week",
]


def assert_dated_pages_open(client):
    assert {path: client.get(path).status_code for path in DATED_PAGES} == dict.fromkeys(
        DATED_PAGES, 200
    )


def test_a_test_and_its_processes_share_the_shifted_clock(pytestconfig):
    before = time.time()
    told = subprocess.check_output([sys.executable, "-c", "import time; print(time.time())"])
    assert before < float(told) < time.time()
    assert 0 <= before - pytestconfig.option.now < 6 * 3600


@pytest.mark.slow
@on_each_weekday
def test_a_daily_played_over_midnight_counts_for_its_own_day(time_machine, client, player, day):
    time_machine.move_to(daily.next_board_at(day) - timedelta(seconds=1), tick=False)
    client.force_login(player)
    screen = Screen(client, "/daily/")
    screen.move()
    assert_dated_pages_open(client)
    time_machine.shift(2)
    assert_dated_pages_open(client)
    assert 'id="histogram"' in screen.finish().html
    assert (screen.run.day, screen.run.counts) == (day, True)
    assert_dated_pages_open(client)


@pytest.mark.sweep
@pytest.mark.skipif(connection.vendor != "sqlite", reason="The benchmark seeds only SQLite.")
@on_each_weekday
def test_the_benchmark_seeds_only_possible_games(time_machine, client, player, day):
    time_machine.move_to(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
    Population(players=40, viewers={player.pk: 10}).play()
    rebuild()
    with_a_limit = Run.objects.filter(mode__in=[Mode.ROUND, Mode.DAILY])
    assert len(with_a_limit) > 50
    for run in with_a_limit:
        assert 0 < run.moves_made <= run.terms.limit
        assert run.stars == (run.terms.stars(run.moves_made) if run.ending == "cleared" else 0)
        assert run.mode == Mode.ROUND or run.terms == daily.WEEK[run.day.weekday()]
    client.force_login(player)
    assert_dated_pages_open(client)
    assert 'id="histogram"' in client.get("/daily/").text
