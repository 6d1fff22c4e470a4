"""A rating, and a place in the rankings, can't be had from throw-away accounts in minutes."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.matches.lobby import offers
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import ask_for_rematch
from games.matches.ratings.limits import early_turns
from games.matches.ratings.models import Rating, RatingChange
from games.matches.ratings.templatetags.ratings import rating_status
from games.records.models.rankings import Kind, Ranking
from tests.matches.lobbies import account, client_of, resign
from tests.matches.tables import age, begin, do, in_both_games, stored, take_turns
from tests.records.careers import duel, listed

pytestmark = pytest.mark.django_db

RANKING = Ranking(Kind.RATING, game="ex")


def old_account(name, age=timedelta(days=1)):
    return Player.objects.create_user(name, date_joined=timezone.now() - age)


def under_way(one, other, turns, game="ex"):
    match = begin(one, other, game=game, rated=True)
    take_turns(match, turns)
    return match


def beat(winner, loser, turns=12):
    resign(match := under_way(winner, loser, turns), 1)
    return stored(match)


def run_out_of_time(match, seat):
    assert writer.read(match.id).turn == seat
    age(match, 601)
    writer.end_if_overdue(match.id)


def leave(match, seat):
    do(match, changes.leave, seat)
    age(match, 61)
    do(match, changes.claim, 1 - seat)


def ratings():
    return set(Rating.objects.values_list("player__username", "shown", "matches"))


@in_both_games
@pytest.mark.parametrize("lose", [resign, run_out_of_time, leave])
def test_an_early_end_costs_the_loser_and_gives_the_winner_nothing(player, rival, game, lose):
    lose(match := under_way(player, rival, early_turns(game) - 1, game), 1)
    assert ratings() == {("Bo", 1421, 1)}
    client = client_of(player)
    table = client.get(match.get_absolute_url()).text
    assert f"It ended within {early_turns(game)} turns" in table
    assert "±0" in table
    assert "too early to raise your rating" in client.get("/profile/").text
    assert "rating −79" in client_of(rival).get("/profile/").text


@in_both_games
def test_from_a_third_of_the_usual_length_both_ratings_move(player, rival, game):
    resign(match := under_way(player, rival, early_turns(game), game), 1)
    assert ratings() == {("Ada", 1579, 1), ("Bo", 1421, 1)}
    assert rating_status(stored(match)) == ""


def test_early_wins_leave_a_rating_as_it_was_and_use_up_the_days_matches(player, rival):
    beat(player, rival)
    before = list(player.ratings.values())
    assert [beat(player, rival, turns=6).rated for _ in range(5)] == [True] * 4 + [False]
    assert list(player.ratings.values()) == before


def test_a_place_needs_five_different_opponents_with_day_old_accounts(player):
    client, first = client_of(player), old_account("First")
    assert "against 5 more opponents" in client.get("/rankings/?of=rating").text
    beat(player, first)
    beat(player, first)
    beat(player, old_account("Young", timedelta(hours=23)))
    beat(player, old_account("Hasty"), turns=6)
    beat(old_account("Stronger"), player)
    for name in ("Third", "Fourth"):
        beat(player, old_account(name))
    assert listed(RANKING) == []
    assert "against 1 more opponent." in client.get("/rankings/?of=rating").text
    first.delete()
    beat(player, old_account("Fifth"))
    assert [name for _, name, _ in listed(RANKING)] == ["Ada"]


def test_a_young_opponent_counts_in_a_later_match(player, rival, time_machine):
    beat(player, rival)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert player.ratings.get().opponents == 0
    beat(player, rival)
    assert player.ratings.get().opponents == 1


def test_an_upgrade_counts_opponents_by_the_same_rule(player):
    again = old_account("Again")
    for opponent in (again, again, account("Young"), old_account("Other")):
        beat(player, opponent)
    beat(again, player, turns=6)
    early_win = beat(player, old_account("Hasty"), turns=6)

    def counted():
        changes = RatingChange.objects.filter(new_opponent=True)
        return list(Rating.objects.order_by("pk").values()), set(changes)

    expected = counted()
    # Such a win was rated in full at the time.
    early_win.rating_changes.create(player=player, before=1500, after=1579)
    Rating.objects.update(opponents=0)
    RatingChange.objects.update(new_opponent=False)
    migration = import_module("games.matches.ratings.migrations.0004_count_opponents")
    migration.count_opponents(apps, connection.schema_editor())
    assert counted() == expected
    assert player.ratings.get().opponents == 2


def test_an_upgrade_unlists_only_ratings_with_too_few_opponents(player, rival):
    duel(player, rival)
    duel(account("Cy"), account("Di"))
    Rating.objects.filter(player__in=[player, rival]).update(opponents=4)
    migration = import_module("games.records.migrations.0005_checkpoints_and_opponents")
    migration.unlist_ratings(apps, connection.schema_editor())
    assert listed(RANKING) == [(1, "Cy", 1579), (2, "Di", 1421)]


@pytest.mark.parametrize("waits", [True, False])
@pytest.mark.parametrize(
    ("is_guest", "reason"), [(True, "is a guest"), (False, "asked for an unrated match")]
)
def test_a_quick_match_that_turns_out_unrated_says_why(player, rival, waits, is_guest, reason):
    askers = [(player, True), (Player.objects.create_guest() if is_guest else rival, False)]
    for asker, rated in askers if waits else reversed(askers):
        match = offers.quick_match(asker, 5, game="ex", rated=rated)
    assert not match.rated
    assert reason in client_of(player).get(match.get_absolute_url()).text
    for seat in (0, 1):
        do(match, changes.arrive, seat)
    resign(match, 0)
    ask_for_rematch(match.id, 0)
    again = Match.objects.get(pk=ask_for_rematch(match.id, 1).rematch)
    assert not again.rated
    assert reason in rating_status(again)


def test_a_match_that_nobody_wanted_rated_says_nothing(player, rival):
    match = offers.accept(offers.post(player, 5, game="ex", rated=False).token, rival)
    assert (match.rated, rating_status(match)) == (False, "")
