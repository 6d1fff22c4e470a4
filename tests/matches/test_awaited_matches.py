"""Which players' pages must listen for a match that someone else may start."""

import pytest

from games.matches import changes
from games.matches.lobby import offers
from games.matches.lobby.listing import Listing
from games.matches.pairing import ask_for_rematch, start_practice
from tests.matches.lobbies import account, call_off
from tests.matches.tables import begin, do

pytestmark = pytest.mark.django_db


def told_to_go(player):
    return "data-go" in Listing([player.pk]).sections(player).own


def test_a_challenge_is_awaited_through_a_match_that_is_called_off(player, rival):
    start_practice(player, "easy")
    assert not offers.may_be_paired(player)
    token = offers.post(player, 5, private=True).token
    match = offers.accept(token, rival)
    match.seats.update(opened=True)
    assert (offers.may_be_paired(player), told_to_go(player)) == (True, False)
    call_off(match)
    offers.accept(token, rival)
    assert (offers.may_be_paired(player), told_to_go(player)) == (True, True)


def test_an_offer_is_awaited_until_its_match_is_opened(player, rival):
    token = offers.post(player, 5).token
    assert (offers.may_be_paired(player), offers.may_be_paired(rival)) == (True, False)
    match = offers.accept(token, rival)
    assert offers.may_be_paired(player)
    match.seats.update(opened=True)
    assert not offers.may_be_paired(player)


def test_a_rematch_is_awaited_by_whoever_offers_it(player, rival):
    match = begin(player, rival)
    do(match, changes.resign, 0)
    ask_for_rematch(match.id, 0)
    waiting = [offers.may_be_paired(each) for each in (player, rival, account("Cy"))]
    assert waiting == [True, False, False]
