"""Challenges by days, through the lobby's pages."""

import re

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import Player
from games.inbox import blocks
from games.matches.lobby import offers
from games.matches.lobby.by_days import challenges
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play.pairing import start_match, start_practice
from games.rules.time_controls import DAY_MINUTES
from tests.matches.by_days.helpers import DAY, by_days, titles
from tests.matches.lobbies import HTMX, account, call_off, client_of, resign
from tests.matches.tables import begin, in_both_games, refused

pytestmark = pytest.mark.django_db

ONE_DAY = {"minutes": DAY_MINUTES}


def press(player, offer, button, data=None):
    path = f"/{offer.game}/offers/{offer.token}/{button}/"
    return client_of(player).post(path, data, headers=HTMX)


def challenge(sender, opponent, game="ex", minutes=DAY_MINUTES):
    form = {"opponent": opponent.pk, "minutes": minutes}
    return client_of(sender).post(f"/{game}/opponents/challenge/", form, headers=HTMX)


@pytest.fixture
def met(player, rival):
    resign(begin(player, rival), 0)


@in_both_games
def test_two_visitors_agree_a_match_by_a_link(client, game):
    assertContains(client.get(f"/{game}/"), ">1 day</label>")
    link = client.post(f"/{game}/challenge/", ONE_DAY).url
    assertContains(client.get(link), "It works for two weeks.")
    friend = type(client)()
    assertContains(friend.get(link), "You have 1 day for each turn")
    table = friend.post(f"/{game}/offers/{Offer.objects.get().token}/accept/").url
    assertContains(friend.get(table), 'data-turn="you"')
    assert (client.get(link).url, Match.objects.get().days) == (table, 1)


def test_a_link_lasts_two_weeks_and_works_once(player, rival, wait):
    early, late = (challenges.make_link(player, DAY_MINUTES, game="ex") for _ in range(2))
    wait(14 * DAY - 1)
    call_off(offers.accept(early.token, rival))
    assert list(Offer.objects.open()) == [late]
    wait(1)
    with refused("taken"):
        offers.accept(late.token, rival)


def test_links_stand_beside_a_live_offer_and_a_live_match(player, rival):
    first = challenges.make_link(player, DAY_MINUTES, game="ex")
    offers.post(player, 10, game="ex")
    live = offers.post(player, 5, game="ex", private=True)
    assert set(Offer.objects.open()) == {first, live}
    start_match(player, rival, game="ex")
    second = challenges.make_link(player, DAY_MINUTES, game="ex")
    assert [offers.accept(each.token, rival).days for each in (first, second)] == [1, 1]


def test_a_player_has_twenty_open_challenges(player):
    links = [challenges.make_link(player, DAY_MINUTES, game="ex") for _ in range(20)]
    with refused("20 challenges open"):
        challenges.make_link(player, DAY_MINUTES, game="ex")
    lobby = client_of(player).get("/ex/").text
    listed = re.search(r'data-open-offers="(.*?)"', lobby)[1].split()
    assert set(listed) == {link.token for link in links}


def test_a_player_with_twenty_matches_is_told_so_and_the_challenge_stays(player, rival):
    theirs = challenges.make_link(third := account("Cy"), DAY_MINUTES, game="ex")
    own = challenges.make_link(player, DAY_MINUTES, game="ex")
    for _ in range(20):
        by_days(player, rival)
    assertContains(press(player, theirs, "accept"), "You have 20 matches", status_code=409)
    assertContains(press(third, own, "accept"), "Ada has 20 matches", status_code=409)
    assertContains(challenge(player, rival), "You have 20 matches", status_code=409)
    assert set(Offer.objects.open()) == {theirs, own}


@pytest.mark.parametrize("path", ["/ex/quick/", "/ex/offers/"])
def test_it_is_never_offered_in_public(client, path):
    reply = client.post(path, ONE_DAY, headers=HTMX)
    assertContains(reply, "starts with “Challenge a friend”", status_code=409)
    assert not Player.objects.exists()


def test_the_lobby_remembers_a_clock_by_days(client):
    client.cookies["tiledeck_lobby"] = f"{3 * DAY_MINUTES}-rated"
    page = client.get("/ex/").text
    assert re.findall(r'name="minutes" value="(\d+)" checked', page) == ["4320"]


def test_an_opponent_is_challenged_without_a_link(player, rival, met, told):
    assertContains(client_of(player).get("/versus/opponents/"), "<bdi>Bo</bdi>")
    pages = {challenge(player, rival, "versus")["HX-Redirect"] for _ in range(2)}
    offer = Offer.objects.get()
    assert (pages, told) == ({offer.get_absolute_url()}, [(rival.pk, offer.get_absolute_url())])
    assert titles(rival) == ["Ada challenges you"]
    assertContains(client_of(rival).get("/ex/"), "<bdi>Ada</bdi> challenges you")
    press(rival, offer, "accept")
    assert titles(rival) == ["Your turn against Ada"]


def test_nobody_else_sees_or_answers_it(player, rival, met, client):
    challenge(player, rival)
    offer, third = Offer.objects.get(), account("Cy")
    for outsider in (client, client_of(third)):
        assertNotContains(outsider.get(offer.get_absolute_url()), "Ada", status_code=404)
    assert press(third, offer, "accept").status_code == 409
    assert press(third, offer, "by-days", ONE_DAY).status_code == 409
    for button in ("decline", "cancel"):
        press(third, offer, button)
    assert list(Offer.objects.open()) == [offer]


def test_accepting_again_leads_to_the_same_match(player, rival):
    offer = challenges.make_link(player, DAY_MINUTES, game="ex")
    replies = [press(rival, offer, "accept") for _ in range(2)]
    assert {reply["HX-Redirect"] for reply in replies} == {Match.objects.get().get_absolute_url()}
    assert press(account("Cy"), offer, "accept").status_code == 409


def test_its_sender_learns_that_it_was_declined(player, rival, met):
    challenge(player, rival)
    press(rival, offer := Offer.objects.get(), "decline")
    assert (titles(rival), press(rival, offer, "accept").status_code) == ([], 409)
    for path in ("/ex/", offer.get_absolute_url()):
        assertContains(client_of(player).get(path), "<bdi>Bo</bdi> declined your challenge")
    press(player, offer, "cancel")
    assert not Offer.objects.exists()


def test_a_block_hides_a_challenge_and_refuses_the_next(player, rival, met):
    challenge(player, rival)
    link = challenges.make_link(rival, DAY_MINUTES, game="ex")
    blocks.block(rival.pk, player.pk)
    assert titles(rival) == []
    assertNotContains(client_of(rival).get("/ex/"), "challenges you")
    for reply in (challenge(player, rival, "versus"), press(player, link, "accept")):
        assertContains(reply, "Bo isn’t taking challenges from you.", status_code=409)


def test_challenges_to_one_person_are_limited_and_replace_each_other(player, rival, met, wait):
    replies = [challenge(player, rival, minutes=days * DAY_MINUTES) for days in [1, 3] * 5 + [7]]
    assert [reply.status_code for reply in replies] == [200] * 10 + [429]
    assert Offer.objects.get().days == 3


def test_only_people_who_were_played_and_can_still_play_are_listed(player, rival, met):
    start_practice(player, "easy", game="ex")
    by_days(player, suspended := account("Cy"))
    by_days(player, latest := account("Di"))
    by_days(player, latest)
    by_days(rival, stranger := account("Ed"))
    suspended.is_active = False
    suspended.save()
    page = client_of(player).get("/ex/opponents/").text
    assert re.findall(r'name="opponent" value="(\d+)"', page) == [str(latest.pk), str(rival.pk)]
    for other in (player, suspended, stranger):
        assertContains(challenge(player, other), "someone you have played", status_code=409)


@pytest.mark.parametrize("odd", ["", "x", "-1", "\0", "9" * 5000])
def test_odd_fields_are_refused(player, rival, met, odd):
    client, path = client_of(player), "/ex/opponents/challenge/"
    assert client.get("/ex/opponents/", {"opponent": odd, "page": odd}).status_code == 200
    assert client.post(path, ONE_DAY | {"opponent": odd}, headers=HTMX).status_code == 409
    assertContains(challenge(player, rival, minutes=odd), "1, 3 or 7 days", status_code=400)


def test_a_live_challenge_says_that_both_must_be_there(player, client):
    link = offers.post(player, 10, game="ex", private=True).get_absolute_url()
    for page in (client.get(link), client_of(player).get(link)):
        assertContains(page, "You must both be online to play.")
        assertContains(page, "Play by days instead")


def test_its_sender_changes_it_to_days_and_the_link_stays(player, rival, wait):
    offer = offers.post(player, 10, game="ex", private=True)
    for each in (player, player, rival):
        assert press(each, offer, "by-days", ONE_DAY)["HX-Redirect"] == offer.get_absolute_url()
    wait(13 * DAY)
    assert offers.accept(offer.token, rival).days == 1


def test_the_friend_answers_it_with_a_challenge_by_days(player, rival):
    press(rival, offers.post(player, 10, game="versus", private=True), "by-days", ONE_DAY)
    answer = Offer.objects.by_days().get()
    assert (answer.game, titles(player)) == ("versus", ["Bo challenges you"])


def test_a_public_offer_is_no_way_to_reach_a_stranger(player, rival):
    assert press(rival, offers.post(player, 10, game="ex"), "by-days", ONE_DAY).status_code == 409


def test_an_end_screen_leads_to_a_challenge_to_that_opponent_alone(player, rival, client):
    resign(match := begin(player, rival), 0)
    by_days(player, account("Cy"))
    assertNotContains(client.get(match.get_absolute_url()), "Play by days")
    own = client_of(player)
    path = re.search(r'href="([^"]+)">Play by days', own.get(match.get_absolute_url()).text)[1]
    assert re.findall(r'name="opponent" value="(\d+)"', own.get(path).text) == [str(rival.pk)]
