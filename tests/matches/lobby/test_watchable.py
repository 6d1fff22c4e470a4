"""A challenge whose sender lets anyone with the match's link watch."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play import pairing
from tests.matches.lobbies import HTMX, client_of, resign

NOTE = "Anyone with the match’s link can watch."


def tick(client, offer, **fields):
    return client.post(f"/ex/offers/{offer.token}/watchable/", fields, headers=HTMX).status_code


@pytest.mark.parametrize("is_allowed", [True, False])
def test_the_sender_decides_and_the_friend_is_told(client, player, rival, is_allowed):
    offer = offers.post(player, 10, game="ex", private=True, watchable=not is_allowed)
    link = offer.get_absolute_url()
    assert tick(client_of(player), offer, **{"watchable": "on"} if is_allowed else {}) == 204
    assert (NOTE in client_of(rival).get(link).text) == is_allowed
    match = offers.accept(offer.token, rival)
    assert (NOTE in client_of(rival).get(match.get_absolute_url()).text) == is_allowed
    assert client.get(match.get_absolute_url()).status_code == (200 if is_allowed else 403)
    assert client.get(link).status_code == (302 if is_allowed else 404)
    assertNotContains(client.get("/ex/"), match.id)

    resign(match, 0)
    pairing.ask_for_rematch(match.id, 0), pairing.ask_for_rematch(match.id, 1)
    assert Match.objects.live().get().watchable == is_allowed


def test_nobody_else_decides_and_nobody_once_it_is_accepted(client, player, rival):
    offer = offers.post(player, 10, game="ex", private=True)
    assert [tick(who, offer, watchable="on") for who in (client, client_of(rival))] == [409, 409]
    match = offers.accept(offer.token, rival)
    assert tick(client_of(player), offer, watchable="on") == 409
    assert not match.watchable


def test_the_choice_is_remembered(client, db):
    client.cookies["tiledeck_challenge"] = "watchable=on"
    assertContains(client.post("/ex/challenge/", follow=True), 'autocomplete="off" checked')
    assert Offer.objects.get().watchable


def test_a_watcher_gets_neither_score_nor_hand(sit, player, rival):
    offer = offers.post(player, 10, game="ex", private=True, watchable=True)
    table = sit(offers.accept(offer.token, rival)).until()
    assert (table.turn, table.hand) == ("watching", [])
    assert 'class="score"' not in table.html
