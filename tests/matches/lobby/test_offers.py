from datetime import timedelta
from functools import partial

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.signals import guest_merging
from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.models import Match, Seat
from games.matches.play.pairing import start_match, start_practice
from games.matches.ratings.models import Rating
from games.rules.refusals import Refused
from tests.matches.lobbies import account, at_once, call_off, resign
from tests.matches.tables import in_both_games, refused

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def seated(match):
    return [seat.player for seat in match.seats.all()]


def test_an_accepted_offer_becomes_a_match_on_its_terms(player, rival):
    offer = offers.post(player, 15, game="ex", rated=True)
    offers.post(rival, 5, game="ex")
    match = offers.accept(offer.token, rival)
    assert seated(match) == [player, rival]
    assert (match.minutes, match.rated, match.private) == (15, True, False)
    assert not Offer.objects.exists()


def test_new_terms_replace_an_offer_and_cannot_be_accepted_by_mistake(player, rival):
    first, second = offers.post(player, 30, game="ex"), offers.post(player, 5, game="ex")
    assert list(Offer.objects.all()) == [second]
    with refused("taken or withdrawn"):
        offers.accept(first.token, rival)


def test_asking_for_the_same_challenge_again_keeps_its_link(player):
    assert len({offers.post(player, 10, game="ex", private=True).token for _ in range(2)}) == 1


def test_nobody_accepts_their_own_offer(player):
    with refused("your own"):
        offers.accept(offers.post(player, 10, game="ex").token, player)


def test_only_a_match_against_a_person_stops_an_offer(player, rival):
    start_practice(player, "easy", game="ex")
    offers.post(player, 10, game="ex")
    match = start_match(player, rival, game="ex")
    assert not Offer.objects.exists()
    with refused("already in a match"):
        offers.post(player, 10, game="ex")
    resign(match, 0)
    assert offers.post(player, 10, game="ex") in Offer.objects.listed()


def test_a_suspended_players_offer_is_gone(player):
    offers.post(player, 10, game="ex")
    player.is_active = False
    player.save()
    assert not Offer.objects.open()


@in_both_games
def test_an_offer_lasts_while_its_page_answers_and_under_30_seconds_more(player, clock, game):
    offers.post(player, 10, game=game)
    for _ in range(20):
        clock.shift(5)
        assert Offer.objects.listed()
        offers.renew(player.pk)
    clock.shift(25)
    assert not Offer.objects.listed()


@pytest.mark.parametrize(("away", "is_back"), [(35, True), (90, False)])
def test_an_offer_returns_after_a_short_absence_only(player, clock, away, is_back):
    offers.post(player, 10, game="ex")
    offers.hide_if_gone(player.pk)
    assert not Offer.objects.listed()
    clock.shift(away)
    offers.renew(player.pk)
    assert Offer.objects.listed().exists() is is_back
    offers.clear_expired()
    assert Offer.objects.exists() is is_back


@in_both_games
def test_a_challenge_is_unlisted_and_lasts_a_day_without_its_sender(player, rival, clock, game):
    offer = offers.post(player, 10, game=game, private=True)
    offers.hide_if_gone(player.pk)
    clock.shift(timedelta(hours=23, minutes=59))
    assert (list(Offer.objects.open()), list(Offer.objects.listed())) == ([offer], [])
    clock.shift(61)
    with pytest.raises(Refused):
        offers.accept(offer.token, rival)


def test_a_challenge_is_accepted_once_unless_its_match_is_called_off(player, rival):
    offer, third = offers.post(player, 10, game="ex", private=True, rated=True), account("Cy")
    match = offers.accept(offer.token, rival)
    assert (match.private, match.rated) == (True, False)
    with refused("taken"):
        offers.accept(offer.token, third)
    call_off(match)
    resign(offers.accept(offer.token, rival), 0)
    with refused("taken"):
        offers.accept(offer.token, third)


def test_a_challenge_waits_while_its_sender_plays_someone_else(player, rival):
    offer = offers.post(player, 10, game="ex", private=True)
    other = start_match(player, account("Cy"), game="ex")
    with refused("Ada is in another match"):
        offers.accept(offer.token, rival)
    resign(other, 0)
    assert seated(offers.accept(offer.token, rival)) == [player, rival]


def test_a_guest_plays_a_rated_offer_unrated(player):
    guest = Player.objects.create_guest()
    assert not offers.post(guest, 10, game="ex", rated=True).rated
    assert not offers.accept(offers.post(player, 10, game="ex", rated=True).token, guest).rated


def test_quick_match_takes_the_closest_rating_with_the_same_clock(player):
    Rating.objects.create(player=player, shown=1800)
    for name, shown, minutes in [("Low", 1400, 10), ("Near", 1750, 10), ("Twin", 1800, 5)]:
        offers.post(other := account(name), minutes, game="ex", rated=True)
        Rating.objects.create(player=other, shown=shown)
    offers.post(account("New"), 10, game="ex", rated=True)
    match = offers.quick_match(player, 10, game="ex", rated=True)
    assert (str(seated(match)[0]), match.rated) == ("Near", True)


def test_quick_match_is_never_rated_against_a_players_wish(player, rival):
    offers.post(rival, 10, game="ex", rated=True)
    offers.post(casual := account("Cy"), 10, game="ex")
    assert seated(offers.quick_match(player, 10, game="ex", rated=False))[0] == casual
    assert not offers.quick_match(account("Di"), 10, game="ex", rated=False).rated


def test_quick_match_waits_if_nobody_fits(player, rival):
    offers.post(rival, 10, game="ex", private=True)
    assert offers.quick_match(player, 10, game="ex", rated=True) is None
    assert Offer.objects.listed().get().player == player


@pytest.mark.parametrize("is_guests_later", [True, False])
def test_of_a_guests_offer_and_the_accounts_the_later_stays(player, clock, is_guests_later):
    guest = Player.objects.create_guest()
    for poster in (player, guest) if is_guests_later else (guest, player):
        clock.shift(1)
        later = offers.post(poster, 10, game="ex", private=True)
    with transaction.atomic():
        guest_merging.send(Player, guest=guest, player=player)
        guest.delete()
    assert list(Offer.objects.values_list("token", "player")) == [(later.token, player.pk)]


@pytest.mark.django_db(transaction=True)
class TestAtTheSameMoment:
    @pytest.mark.parametrize("private", [False, True])
    @in_both_games
    def test_many_accept_one_offer(self, player, private, game):
        token = offers.post(player, 10, game=game, private=private).token
        results = at_once(*(partial(offers.accept, token, account(name)) for name in "BCDE"))
        assert sorted(type(result).__name__ for result in results) == ["Match"] + ["Refused"] * 3
        assert Match.objects.count() == 1

    @in_both_games
    def test_one_accepts_two_offers(self, player, game):
        posts = [("B", "ex"), ("C", game)]
        tokens = [offers.post(account(name), 10, game=key).token for name, key in posts]
        results = at_once(*(partial(offers.accept, token, player) for token in tokens))
        assert [r.code for r in results if isinstance(r, Refused)] == ["you_are_playing"]
        assert (Match.objects.count(), Offer.objects.listed().count()) == (1, 1)

    def test_two_accept_each_others_offers(self, player, rival):
        ours, theirs = (
            offers.post(player, 10, game="ex").token,
            offers.post(rival, 10, game="ex").token,
        )
        results = at_once(
            partial(offers.accept, ours, rival), partial(offers.accept, theirs, player)
        )
        assert {type(result) for result in results} == {Match, Refused}

    def test_one_posts_twice(self, player):
        results = at_once(
            *(partial(offers.post, player, minutes, game="ex") for minutes in (5, 10, 15))
        )
        assert {type(result) for result in results} == {Offer}
        assert Offer.objects.count() == 1

    @pytest.mark.parametrize("crowd", [2, 12])
    def test_all_who_ask_for_a_quick_match_are_paired(self, crowd):
        seekers = [account(f"P{number}") for number in range(crowd)]
        results = at_once(
            *(partial(offers.quick_match, one, 10, game="ex", rated=True) for one in seekers)
        )
        assert {type(result) for result in results} <= {Match, type(None)}
        assert Seat.objects.filter(engaged=True).count() == crowd
        assert not Offer.objects.exists()
