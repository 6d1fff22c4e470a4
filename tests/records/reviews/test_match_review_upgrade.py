"""Matches that earlier releases stored can be reviewed, and their reviews still open."""

import re

import pytest
from django.conf import settings

from games.matches.models import Seat
from games.records.models import MatchReview
from tests.records.replayed import url
from tests.support.browsers import session
from tests.support.samples import PASSWORD, SAMPLE_KEY, restore
from tests.support.servers import wait_until
from tests.support.visitors import Visitor


@pytest.mark.sweep
def test_every_finished_match_of_the_sample(site, look_at, tmp_path):
    restore("1.0.0", tmp_path / "tiledeck.sqlite3")
    server = look_at(site().start())
    seats = Seat.objects.filter(outcome__in=("won", "lost"), bot="")
    assert len([MatchReview.ask_for(seat) for seat in seats]) == 3
    wait_until(lambda: not MatchReview.objects.filter(status="pending").exists(), seconds=120)

    for seat in seats:
        assert MatchReview.objects.get(seat=seat).verdicts[-1].chance == (seat.outcome == "won")
        visitor = Visitor(server)
        visitor.cookies[settings.SESSION_COOKIE_NAME] = session(seat.player)
        assert 'id="chances"' in visitor.get(url("match_review", seat.match_id)).text
    server.assert_no_traceback()


@pytest.mark.sweep
def test_reviews_that_release_1_1_0_stored_end_at_the_result(site, look_at, tmp_path):
    restore("1.1.0", tmp_path / "tiledeck.sqlite3")
    server = site(DJANGO_SETTINGS_MODULE="config.settings", TILEDECK_SECRET_KEY=SAMPLE_KEY)
    look_at(server.start())
    ada = Visitor(server)
    ada.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
    reviews = MatchReview.objects.all()
    assert [review.findings["format"] for review in reviews] == [1, 1]
    for review in reviews:
        page = ada.get(url("match_review", review.seat.match_id)).text
        own_chances = re.findall(r'</th><td class="number">(\d+)%', page)
        assert own_chances[-1] == {"won": "100", "lost": "0"}[review.seat.outcome]
        stored = [mistake for *_, mistake in review.findings["verdicts"] if mistake]
        assert page.count("data-better=") == len(stored)
    server.assert_no_traceback()
