"""With several games in the registry, nothing of one counts for the other."""

import pytest

from games.matches import registry
from games.matches.lobby import offers
from games.matches.ratings.limits import DAILY_MATCHES, early_turns
from games.records.models.rankings import Kind, Ranking
from games.records.profile import figures, history
from games.records.rankings import standings
from tests.matches.lobbies import client_of, resign
from tests.matches.tables import begin, stored, take_turns
from tests.records.careers import duel, listed, qualify


@pytest.fixture(autouse=True)
def _with_the_toy(client, db, monkeypatch):
    client.get("/ex/")  # The routes are made once, so they must be made without it.
    monkeypatch.setitem(registry.GAMES, "toy", "tests.matches.toy.TOY")


def duel_at(game, winner, loser):
    match = begin(winner, loser, game=game, rated=True)
    qualify(winner, loser, game=game)
    take_turns(match, early_turns(game))
    resign(match, 1)
    return stored(match)


def test_each_game_has_its_own_ratings_ranking_and_daily_limit(
    player, rival, django_assert_num_queries
):
    for _ in range(DAILY_MATCHES):
        duel(player, rival)
    toy = duel_at("toy", rival, player)
    duel_at("versus", player, rival)
    duel_at("versus", rival, player)
    assert listed(Ranking(Kind.RATING, game="toy")) == [(1, "Bo", 1579), (2, "Ada", 1421)]
    first, _ = standings.leaders(Ranking(Kind.RATING, game="ex"))
    assert (first.name, first.matches) == ("Ada", DAILY_MATCHES)

    with django_assert_num_queries(3):
        games = figures.matches(player)
    assert [(own.game.key, own.rating.matches, own.results) for own in games] == [
        ("versus", 2, [("People", 1, 0, 1)]),
        ("ex", 5, [("People", 5, 0, 0)]),
        ("toy", 1, [("People", 0, 0, 1)]),
    ]
    assert [len(own.ratings.samples) for own in games] == [3, 6, 2]
    assert [game.seat.match for game in history.history(player, "toy", None).games] == [toy]
    assert history.history(player, "ex", None).page.paginator.count == 5

    data = client_of(player).get("/profile/export/").json()
    assert data["ratings"].keys() == {"ex", "versus", "toy"}
    assert [change["match"] for change in data["ratings"]["toy"]["changes"]] == [toy.pk]


def test_a_quick_match_stays_within_its_game(player, rival):
    offers.post(player, 3, game="ex")
    assert offers.quick_match(rival, 3, game="toy", rated=False) is None
    assert offers.quick_match(player, 3, game="toy", rated=False).game == "toy"
