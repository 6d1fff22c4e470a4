"""An account is deleted through its own page."""

import pytest
from django.urls import reverse

from accounts.models import Player
from games.matches.ratings.models import Rating
from games.records.models import RemovedScore, ReplayLink, Review
from games.records.models.rankings import Kind, Ranking
from games.records.rankings import standings, writer
from games.solo.models import Run
from tests.matches.tables import begin, play, stored
from tests.records.careers import CLASSIC, attempted, duel, listed, qualify, scored

pytestmark = pytest.mark.django_db

RATING = Ranking(Kind.RATING, game="ex")


def delete(client, player):
    client.force_login(player)
    client.post(reverse("accounts:delete"), {"password": "a long pass phrase"})
    assert not Player.objects.filter(pk=player.pk).exists()


def test_runs_rankings_reviews_and_links_go(client, player, rival):
    writer.take_off(scored(player, 2000))
    run = scored(player, 900)
    attempted(player, 70)
    Review.objects.create(run=run)
    shared = ReplayLink.objects.create(run=run).get_absolute_url()
    kept = scored(rival, 700)
    delete(client, player)
    assert list(Run.objects.all()) == [kept]
    assert Review.objects.count() == RemovedScore.objects.count() == 0
    assert client.get(shared).status_code == 404
    assert listed() == [(1, "Bo", 700)]
    assert (standings.standing_of(rival, CLASSIC).place, standings.size_of(CLASSIC)) == (1, 1)


def test_the_opponent_keeps_the_match_and_the_rating(client, player, rival):
    match = duel(player, rival)
    rating = Rating.objects.get(player=rival).shown
    delete(client, player)
    client.force_login(rival)
    for path in ("/profile/", "/profile/export/", reverse("records:match_replay", args=[match.pk])):
        page = client.get(path).text
        assert "Former player" in page
        assert "Ada" not in page
    profile = client.get("/profile/").context
    versus, figures = profile["games"]
    assert (versus.results, versus.ratings) == ([], None)
    assert figures.results == [("People", 0, 0, 1)]
    assert [sample.value for sample in figures.ratings.samples] == [1500, rating]
    assert listed(RATING) == [(1, "Bo", rating)]
    assert list(stored(match).replay())[-1].position == match.position


def test_a_live_rated_match_is_lost_and_leaves_no_entry_behind(client, player, rival):
    qualify(player, rival)
    play(begin(player, rival, rated=True), *["end"] * 12)
    delete(client, player)
    [(place, name, rating)] = listed(RATING)
    assert (place, name, standings.size_of(RATING)) == (1, "Bo", 1)
    assert rating > 1500
