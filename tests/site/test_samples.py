"""Databases written by released versions. Every later version must open them and play on.

Never change a sample to make these tests pass: players' sites hold the same things.
"""

import sqlite3
from contextlib import closing

import pytest
from django.urls import reverse

from games.matches.models import Match
from games.matches.ratings.models import Rating
from games.records.models import ReplayLink, Review
from games.records.models.rankings import Kind, Ranking
from games.records.rankings.standings import leaders
from games.records.reviews.words import reason_for
from games.rules import daily
from games.solo.models import Installation, Mode, Round, Run, Weekday
from tests.servers import ROOT
from tests.site.audit import assert_awarded_once, assert_games_replay, every_row
from tests.site.visitors import Visitor
from tests.solo.playing import Screen

pytestmark = pytest.mark.own_site

PASSWORD = "a long pass phrase"


@pytest.fixture(params=["1.0.0"])
def sample(request, tmp_path):
    """The sample as it was written, with a copy of it where `site` looks."""
    script = (ROOT / f"tests/data/site-{request.param}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as written:
        written.executescript(script)
        with closing(sqlite3.connect(tmp_path / "tiledeck.sqlite3")) as copy:
            written.backup(copy)
        yield lambda query: sorted(written.execute(query))


def test_its_games_replay_to_what_was_written(sample, site, look_at):
    look_at(site()).run("migrate")
    runs = Run.objects.values_list("id", "mode", "score", "moves_made", "stars", "counts")
    assert sorted(runs) == sample("SELECT id, mode, score, moves_made, stars, counts FROM solo_run")
    matches = Match.objects.values_list("id", "version", "reason", "winner")
    assert sorted(matches) == sample("SELECT id, version, reason, winner FROM matches_match")
    assert_games_replay()
    assert_awarded_once()

    secret = Installation.objects.get().daily_secret
    for run in Run.objects.filter(mode=Mode.DAILY):
        assert (run.terms, run.seed) == (Weekday.terms_on(run.day), daily.seed_for(run.day, secret))
    assert Round.objects.get(number=2).limit == 99
    assert not Round.objects.filter(number=40).exists()
    reasons = [reason_for(moment) for moment in Review.objects.get().moments]
    assert reasons == ["", "The next tile could lock the board: the chance was 90%."]
    ratings = Rating.objects.filter(game="ex").values_list("player", "mu", "sigma", "matches")
    assert sorted(ratings) == sample("SELECT player_id, mu, sigma, matches FROM ratings_rating")
    assert [row.value for row in leaders(Ranking(Kind.RATING, game="ex"))] == [1579, 1421]


def test_its_player_logs_in_looks_back_and_plays_on(sample, site, look_at):
    server = look_at(site(DJANGO_SETTINGS_MODULE="config.settings").start())
    ada = Visitor(server)
    ada.post("/accounts/login/", {"username": "ada", "password": PASSWORD})
    runs = Run.objects.on_record().filter(player__username="Ada")
    pages = ["/profile/", "/profile/export/", "/rankings/", "/rounds/", "/daily/"]
    pages += [reverse("records:run_replay", args=[run.pk]) for run in runs]
    pages += [reverse("records:run_review", args=[Review.objects.get().pk])]
    decided = Match.objects.filter(winner__isnull=False)
    pages += [reverse("records:match_replay", args=[match.pk]) for match in decided]
    pages += [ReplayLink.objects.get().get_absolute_url()]
    assert [path for path in pages if ada.get(path).status_code != 200] == []

    screen = Screen(ada, "/classic/")
    assert (screen.run.counts, screen.move().status_code) == (False, 200)
    with ada.sit_down(Match.objects.live().get().pk) as table:
        assert table.started().pulse["clocks"][0] > 28 * 60_000
        table.act("end")
    assert_games_replay()
    server.assert_no_traceback()


def test_it_moves_to_postgresql_whole(sample, site, look_at, postgresql, tmp_path):
    look_at(site()).run("migrate")
    before = every_row()
    new = site(DATABASE_URL=postgresql.new_database())
    new.run("import_sqlite", tmp_path / "tiledeck.sqlite3")
    look_at(new)
    assert every_row() == before
    assert_games_replay()
