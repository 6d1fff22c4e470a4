"""Databases written by released versions. Every later version must open them and play on.

Never change a sample to make these tests pass: players' sites hold the same things.
"""

import re

import pytest
from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.core.signing import TimestampSigner
from django.urls import reverse

from accounts.sessions import SessionStore
from games.matches.models import Match
from games.matches.ratings.models import Rating
from games.races.models import Race
from games.records.models import MatchReview, ReplayLink, Review
from games.records.models.rankings import Kind, Ranking
from games.records.rankings.standings import leaders, size_of
from games.records.reviews.words import reason_for
from games.rules.time_controls import NO_CLOCK
from games.solo.daily import dailies
from games.solo.models import Round, Run
from games.solo.modes import Mode, Slot
from tests.solo.playing import Screen
from tests.support.audit import assert_awarded_once, assert_games_replay, every_row
from tests.support.samples import PASSWORD, SAMPLE_KEY, VERSIONS
from tests.support.visitors import Visitor

_OWN_PACKAGES = ("accounts.", "config.", "games.")
PASSING_STATE = {
    "realtime.Connection": "an open socket",
    "realtime.Server": "a running server",
    "records.ReviewPart": "a review that is being made",
    "solo.ProofJob": "an admin's proof, which is kept for a day",
}
"""The models that no sample needs a row of."""


def _versions(*versions, main=None):
    """All but the main one are sweeps."""
    marks = {version: () if version == main else pytest.mark.sweep for version in versions}
    return pytest.mark.parametrize("version", [pytest.param(v, marks=m) for v, m in marks.items()])


@pytest.mark.parametrize("version", VERSIONS[-1:])
def test_the_newest_sample_has_a_row_of_every_model(upgraded, look_at):
    """When this fails, give write_sample.py the new model, and write the next release's sample."""
    look_at(upgraded)
    own = [model for model in apps.get_models() if model.__module__.startswith(_OWN_PACKAGES)]
    empty = {model._meta.label for model in own if not model._base_manager.exists()}
    assert empty == PASSING_STATE.keys()


@_versions(*VERSIONS, main=VERSIONS[-1])
def test_its_games_replay_to_what_was_written(sample, version, upgraded, look_at):
    look_at(upgraded)
    runs = Run.objects.values_list("id", "mode", "score", "moves_made", "stars", "counts")
    assert sorted(runs) == sample("SELECT id, mode, score, moves_made, stars, counts FROM solo_run")
    matches = Match.objects.values_list("id", "version", "reason", "winner")
    assert sorted(matches) == sample("SELECT id, version, reason, winner FROM matches_match")
    assert_games_replay()
    assert_awarded_once()

    for run in Run.objects.filter(mode=Mode.DAILY):
        assert (run.terms, run.seed) == dailies.terms_and_seed(run.day)
    assert Round.objects.get(number=2).limit == 99
    assert not Round.objects.filter(number=40).exists()
    ratings = Rating.objects.values_list("player", "mu", "sigma", "matches")
    assert sorted(ratings) == sample("SELECT player_id, mu, sigma, matches FROM ratings_rating")
    assert sorted(Rating.objects.filter(game="ex").values_list("shown", flat=True)) == [1421, 1579]
    # They rest on one opponent each, which is too few for a place.
    ranking = Ranking(Kind.RATING, game="ex")
    assert (leaders(ranking), size_of(ranking)) == ([], 0)
    if version == "1.0.0":
        assert set(Rating.objects.values_list("game", flat=True)) == {"ex"}
        reasons = [reason_for(moment) for moment in Review.objects.get().moments]
        assert reasons == [
            "This move left your 64 away from every wall. Left would have left it against one.",
            "The next tile could lock the board: the chance was 90%.",
        ]


@_versions(*VERSIONS, main="1.1.0")
def test_its_player_logs_in_looks_back_and_plays_on(upgraded, look_at):
    server = look_at(upgraded.start())
    ada = Visitor(server)
    ada.post("/accounts/login/", {"username": "ada", "password": PASSWORD})
    runs = Run.objects.on_record().filter(player__username="Ada")
    pages = ["/profile/", "/profile/export/", "/rankings/", "/rounds/", "/daily/"]
    pages += [reverse("records:run_replay", args=[run.pk]) for run in runs]
    pages += [reverse("records:run_review", args=[each.pk]) for each in Review.objects.all()]
    decided = Match.objects.filter(winner__isnull=False, seats__player__username="Ada")
    pages += [reverse("records:match_replay", args=[match.pk]) for match in decided]
    pages += [ReplayLink.objects.get().get_absolute_url()]
    assert [path for path in pages if ada.get(path).status_code != 200] == []

    screen = Screen(ada, "/classic/")
    assert (screen.run.counts, screen.move().status_code) == (False, 200)
    with ada.sit_down(Match.objects.live().get(minutes=30).pk) as table:
        assert table.started().pulse["clocks"][0] > 28 * 60_000
        table.act("end")
    assert_games_replay()
    server.assert_no_traceback()


@_versions(*VERSIONS[1:])
def test_its_reviews_races_and_unfinished_games_open(sample, upgraded, look_at):
    server = look_at(upgraded.start())
    ada, bo, guest = Visitor(server), Visitor(server), Visitor(server)
    for browser, name in ((ada, "Ada"), (bo, "Bø 🎲")):
        browser.post("/accounts/login/", {"username": name, "password": PASSWORD})
    guest.cookies["sessionid"] = _session_of_the_guest(sample)

    assert sorted(review.seat.match.game for review in MatchReview.objects.all()) == [
        "ex",
        "versus",
    ]
    for review in MatchReview.objects.all():
        page = ada.get(reverse("records:match_review", args=[review.seat.match_id])).text
        flagged = [",".join(each.mistake.better) for each in review.verdicts if each.mistake]
        assert sorted(re.findall(r'data-better="([^"]*)"', page)) == sorted(flagged) != []

    over, running = Race.objects.filter(series__host__username="Ada").order_by("number")
    rows = ada.get(reverse("races:download", args=[over.series.key])).text
    scores = sample(f"SELECT score FROM races_entry WHERE race_id = {over.pk} AND score")
    assert [f",{score}," in rows for (score,) in scores] == [True, True]
    assert Screen(guest, running.series.get_absolute_url()).move().status_code == 200
    with guest.sit_down(Match.objects.live().get(game="versus", minutes=10).pk, "versus") as table:
        assert table.started().turn == "you"

    assert '<html lang="de"' in bo.get("/").text
    paused = Match.objects.live().filter(minutes=NO_CLOCK)
    assert [bo.get(match.get_absolute_url()).status_code for match in paused] == [200, 200]
    assert Screen(ada, Slot(Mode.FROM_HERE).url).move().status_code == 200
    set_aside = Run.objects.set_aside().get()
    ada.post(f"/play/resume/{set_aside.pk}/")
    assert Screen(ada, "/classic/").run == set_aside
    assert_games_replay()
    server.assert_no_traceback()


def _session_of_the_guest(sample):
    signer = TimestampSigner(key=SAMPLE_KEY, salt=SessionStore().key_salt)
    guests = {str(pk) for (pk,) in sample("SELECT id FROM accounts_player WHERE is_guest")}
    sessions = sample("SELECT session_key, session_data FROM django_session")
    [key] = [key for key, data in sessions if signer.unsign_object(data)[SESSION_KEY] in guests]
    return key


@_versions(*VERSIONS)
def test_it_moves_to_postgresql_whole(upgraded, site, look_at, postgresql, tmp_path):
    look_at(upgraded)
    before = every_row()
    new = site(DATABASE_URL=postgresql.new_database(), TILEDECK_SECRET_KEY=SAMPLE_KEY)
    new.run("import_sqlite", tmp_path / "tiledeck.sqlite3")
    look_at(new)
    assert every_row() == before
    assert_games_replay()
