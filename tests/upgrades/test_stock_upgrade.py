"""A site of release 1.0.0 gets the newer stock, and keeps all that its people did."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games.rules import daily
from games.solo import progress
from games.solo.daily import dailies
from games.solo.models import DailyOpening, Installation, Round, Run, Weekday
from games.solo.rounds import stock
from tests.solo.playing import Screen
from tests.support.audit import assert_games_replay
from tests.support.samples import restore
from tests.support.visitors import Visitor

PASSWORD = "a long pass phrase"
EDITS = """
UPDATE solo_round SET name = 'Renamed' WHERE number = 7;
UPDATE solo_round SET seed = 'reseeded' WHERE number = 8;
UPDATE solo_round SET three_stars = three_stars + 1 WHERE number = 9;
UPDATE solo_round SET solution = '' WHERE number = 10;
UPDATE solo_weekday SET opening = '[2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,64]' WHERE number = 6;
-- Ada's finished trial of round 20 becomes a clear of the round itself.
UPDATE solo_run SET mode = 'round', counts = 1 WHERE id = 12;
"""
EDITED_ROUNDS = (2, 7, 8, 9)
OLD_LIMITS = [110, 95, 135, 100, 90, 125, 185]


@pytest.mark.sweep
def test_unedited_stock_is_upgraded_and_all_else_stays(site, look_at, tmp_path):
    restore("1.0.0", tmp_path / "tiledeck.sqlite3", EDITS)
    with closing(sqlite3.connect(tmp_path / "tiledeck.sqlite3")) as old:
        rounds = old.execute("SELECT number, name, seed, three_stars FROM solo_round").fetchall()
        stars = old.execute("SELECT stars FROM solo_run WHERE id = 12").fetchone()[0]
    server = look_at(site(DJANGO_SETTINGS_MODULE="config.settings").start())

    kept = Round.objects.filter(number__in=EDITED_ROUNDS)
    assert set(kept.values_list("number", "name", "seed", "three_stars")) < set(rounds)
    fresh = {r.number: (stock.fingerprint(r), r.solution) for r in stock.stock_rounds()}
    now = {r.number: (stock.fingerprint(r), r.solution) for r in Round.objects.all()}
    assert [n for n in fresh if now.get(n) != fresh[n]] == [*EDITED_ROUNDS, 40]
    assert 40 not in now

    _check_the_dailies()
    _check_an_old_clear(server, stars)
    assert_games_replay()
    server.assert_no_traceback()

    # An admin who prefers the old terms may go back to them for good.
    Weekday.objects.filter(number=1).update(limit=95, two_stars=13, three_stars=25)
    server.run("migrate")
    assert Weekday.objects.get(number=1).limit == 95


def _check_the_dailies():
    for run in Run.objects.exclude(day=None):
        assert dailies.terms_and_seed(run.day) == (run.terms, run.seed)
    last = Installation.objects.get().last_dealt_day
    assert last >= daily.day_of(timezone.now() - timedelta(minutes=5))
    for day in (last - timedelta(days) for days in range(7)):
        if day.weekday() not in (0, 6):
            terms, _ = dailies.terms_and_seed(day)
            assert (terms.limit, terms.opening) == (OLD_LIMITS[day.weekday()], ())
    assert not DailyOpening.objects.exists()

    coming = (last + timedelta(days) for days in range(1, 8))
    week = {day.weekday(): dailies.terms_and_seed(day)[0] for day in coming}
    assert [replace(week[n], opening=()) for n in range(1, 6)] == list(daily.WEEK[1:6])
    assert all(max(week[n].opening) >= 32 for n in range(1, 6))
    assert (week[0].limit, max(week[0].opening) <= 4) == (115, True)
    assert (week[6].limit, week[6].opening[-1]) == (185, 64)


def _check_an_old_clear(server, stars):
    """Its stars and replay stay, and the replay offers no solution to a different board."""
    run, round_ = Run.objects.get(pk=12), Round.objects.get(number=20)
    assert run.terms != round_.terms
    assert progress.stars_by_round(run.player)[20] == stars
    ada = Visitor(server)
    ada.post("/accounts/login/", {"username": run.player.username, "password": PASSWORD})
    replay = ada.get("/replays/runs/12/")
    assert replay.status_code == 200
    assert "Tile 256" in replay.text
    assert 'data-open="solution"' not in replay.text
    screen = Screen(ada, "/rounds/20/").play(round_.solution)
    assert screen["stars"] == "3"
