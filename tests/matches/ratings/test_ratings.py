from functools import partial

import pytest
from django.db import transaction

from accounts.models import Player
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import ask_for_rematch, start_match, start_practice
from games.matches.ratings.models import SETTLED_AFTER, Rating, RatingChange
from games.matches.ratings.templatetags.ratings import rating_note, rating_status
from games.matches.signals import match_ended
from tests.matches.lobbies import account, at_once, call_off, client_of, resign
from tests.matches.tables import age, begin, do, play, stored

pytestmark = pytest.mark.django_db


def shown(*players):
    return [Rating.objects.get(player=player).shown for player in players]


def under_way(one, other, turns=12, **options):
    """A rated match in which so many turns have been finished, by both players together."""
    match = begin(one, other, **{"rated": True} | options)
    for _ in range(turns):
        play(match, "end")
    return stored(match)


def rematch_of(match):
    ask_for_rematch(match.id, 0)
    again = Match.objects.get(pk=ask_for_rematch(match.id, 1).rematch)
    for seat in (0, 1):
        do(again, changes.arrive, seat)
    play(again, *["end"] * 12)
    return again


def beat(winner, loser):
    resign(match := under_way(winner, loser), 1)
    return Match.objects.get(pk=match.pk)


@pytest.mark.parametrize("loser", [0, 1])
def test_the_winner_gains_what_an_equal_loser_loses(player, rival, loser):
    seats = [rival, player]
    resign(under_way(*seats), loser)
    assert shown(seats[1 - loser], seats[loser]) == [1579, 1421]
    assert sorted(map(str, RatingChange.objects.all())) == ["+79", "−79"]


def test_an_upset_moves_ratings_more_than_an_expected_win(player, rival):
    def gain_of(winner, loser):
        Rating.objects.all().delete()
        Rating.objects.create(player=player, mu=1800, shown=1800, sigma=90)
        Rating.objects.create(player=rival, mu=1500, shown=1500, sigma=90)
        change = beat(winner, loser).rating_changes.get(player=winner)
        return change.after - change.before

    assert gain_of(rival, player) > 3 * gain_of(player, rival) > 0


def test_a_draw_brings_ratings_closer(player, rival):
    beat(player, rival)
    match = under_way(player, rival)
    match.reason, match.winner = "locked", None
    match_ended.send(Match, match=match)
    high, low = shown(player, rival)
    assert 1579 > high > 1500 > low > 1421


def test_a_rating_is_provisional_at_first(player):
    marks = []
    for number in range(SETTLED_AFTER):
        beat(player, account(f"p{number}"))
        marks.append(str(Rating.objects.get(player=player)).endswith("?"))
    assert marks == [True] * (SETTLED_AFTER - 1) + [False]
    history = list(player.rating_changes.order_by("id"))
    assert [change.provisional for change in history] == marks
    assert [change.before for change in history[1:]] == [change.after for change in history[:-1]]


def test_other_matches_do_not_count(player, rival):
    call_off(start_match(player, rival, game="ex", rated=True))
    resign(under_way(player, rival, rated=False), 0)
    resign(under_way(player, rival, private=True), 0)
    resign(under_way(player, Player.objects.create_guest()), 0)
    resign(start_practice(player, "easy", game="ex"), 0)
    assert not Rating.objects.exists()


def test_a_rematch_counts_too(player, rival):
    resign(rematch_of(beat(player, rival)), 0)
    assert Rating.objects.get(player=player).matches == 2


def test_a_result_announced_again_is_not_applied_again(player, rival):
    match_ended.send(Match, match=beat(player, rival))
    assert shown(player, rival) == [1579, 1421]


def test_an_ending_that_is_rolled_back_leaves_no_rating(player, rival):
    with transaction.atomic():
        beat(player, rival)
        transaction.set_rollback(True)
    assert not Rating.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_two_endings_at_once_count_once(player, rival):
    match = under_way(player, rival)
    at_once(partial(resign, match, 0), partial(resign, match, 1))
    assert sorted(shown(player, rival)) == [1421, 1579]


@pytest.mark.django_db(transaction=True)
def test_deleting_an_account_in_mid_match_gives_the_opponent_the_win(player, rival):
    under_way(player, rival)
    player.delete()
    assert list(Rating.objects.values_list("player", "shown")) == [(rival.pk, 1579)]


def test_the_table_shows_the_rating_and_then_the_change(player, rival, django_assert_num_queries):
    match = under_way(player, rival)
    assert "1500?" in rating_note(match, 0)
    resign(match, 1)
    assert '1579? <b class="rose">+79</b>' in rating_note(match, 0)
    assert '1421? <b class="fell">−79</b>' in rating_note(match, 1)
    unrated = start_match(player, rival, game="ex")
    with django_assert_num_queries(0):
        assert rating_note(unrated, 0) == ""


@pytest.mark.parametrize("turns", [0, 2, 5])
@pytest.mark.parametrize("loser", [0, 1])
def test_a_match_counts_only_once_each_has_finished_three_turns(player, rival, turns, loser):
    resign(match := under_way(player, rival, turns), loser)
    assert not Rating.objects.exists()
    assert (stored(match).rated, match.winner) == (False, 1 - loser)
    assert rating_status(match) in client_of(player).get(match.get_absolute_url()).text
    assert "three turns" in rating_status(match)
    resign(rematch_of(match), 0)
    assert RatingChange.objects.count() == 2


def test_an_early_loss_on_time_or_by_deletion_does_not_count_either(player, rival):
    age(match := under_way(player, rival, turns=4), 601)
    writer.end_if_overdue(match.id)
    assert (stored(match).reason, match.rated) == ("timeout", False)
    under_way(player, rival, turns=4)
    player.delete()
    assert not Rating.objects.exists()


def test_a_pair_plays_five_rated_matches_a_day(player, rival, time_machine):
    time_machine.move_to("2027-01-01 23:00+00:00")
    resign(under_way(player, rival, turns=2), 0)
    for seats in [(player, rival), (rival, player)] * 2 + [(player, rival)]:
        fifth = beat(*seats)
    before = shown(player, rival)
    sixth = rematch_of(fifth)
    assert "five rated matches a day" in client_of(rival).get(sixth.get_absolute_url()).text
    resign(sixth, 0)
    seventh = beat(rival, player)
    assert shown(player, rival) == before
    for match in (sixth, seventh):
        assert not match.rated
        assert "five rated matches a day" in rating_status(match)
    assert beat(player, account("Cy")).rated
    time_machine.shift(3600)
    assert rematch_of(seventh).rated
