import re

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import Player
from games.matches.lobby import offers
from games.matches.lobby.buttons import OFFER_LIMIT
from games.matches.lobby.listing import MATCHES_SHOWN, OFFERS_SHOWN
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import PRACTICE_LIMIT, ask_for_rematch, start_match, start_practice
from tests.matches.lobbies import HTMX, account, client_of, resign
from tests.matches.tables import begin, do

pytestmark = pytest.mark.django_db

POSTS = ["/ex/offers/", "/ex/quick/", "/ex/challenge/", "/ex/practise/"]


def test_opening_the_lobbys_pages_creates_no_rows(client, player):
    link = offers.post(player, 10, game="ex", private=True).get_absolute_url()
    for path in ["/ex/", "/ex/guide/", link]:
        assert client.get(path).status_code == 200
    for path in POSTS:
        assert client.get(path).status_code == 405
    assert (Player.objects.count(), Session.objects.count(), Match.objects.count()) == (1, 0, 0)


def test_the_lobby_lists_only_what_is_public_and_live(client, player, rival):
    offers.post(player, 15, game="ex")
    secret = offers.post(rival, 10, game="ex", private=True)
    public = start_match(account("C"), account("D"), game="ex")
    resign(over := start_match(account("E"), account("F"), game="ex"), 0)
    hidden = [
        start_match(account("G"), account("H"), game="ex", private=True),
        start_practice(rival, "easy", game="ex"),
    ]
    page = client.get("/ex/")
    assertContains(page, "<bdi>Ada</bdi>")
    assertContains(page, public.get_absolute_url())
    for text in [secret.token, over.id, public.seed, *(match.id for match in hidden)]:
        assertNotContains(page, text)


def test_a_player_sees_their_own_offer_and_matches(player, rival):
    practice = start_practice(player, "hard", game="ex")
    offer = offers.post(player, 15, game="ex")
    page = client_of(player).get("/ex/")
    assertContains(page, f"{offer.token}/cancel/")
    assertNotContains(page, f"{offer.token}/accept/")
    assertContains(page, practice.get_absolute_url())
    assertNotContains(page, "data-go")
    match = start_match(player, rival, game="ex", private=True)
    assertContains(client_of(player).get("/ex/"), f'{match.get_absolute_url()}" data-go')
    match.seats.update(opened=True)
    assertNotContains(client_of(player).get("/ex/"), "data-go")


def test_the_lobby_is_bounded_and_takes_a_fixed_number_of_queries(player):
    client = client_of(player)

    def look_after_adding(numbers):
        for number in numbers:
            offers.post(account(f"waiting{number}"), 10, game="ex")
            start_match(account(f"one{number}"), account(f"other{number}"), game="ex")
            start_practice(player, "easy", game="ex")
        with CaptureQueriesContext(connection) as queries:
            return client.get("/ex/"), len(queries)

    _, few = look_after_adding([0])
    page, many = look_after_adding(range(1, 40))
    assert few == many
    assertContains(page, "/accept/", OFFERS_SHOWN)
    assertContains(page, 'id="live-', MATCHES_SHOWN)
    assertContains(page, "40 live")
    assertContains(page, ">Resume<", 3)


def test_names_are_escaped(client):
    name = '"><img src=x>{{ 7 }}'
    sender = account(name)
    lobby = offers.post(sender, 10, game="ex") and client.get("/ex/")
    invitation = client.get(offers.post(sender, 10, game="ex", private=True).get_absolute_url())
    for page in (lobby, invitation):
        assertContains(page, "&quot;&gt;&lt;img src=x&gt;{{ 7 }}")
        assertNotContains(page, name)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_visitor_gets_a_bot_in_one_post(client, level):
    reply = client.post("/ex/practise/", {"level": level})
    match = Match.objects.get()
    assert reply.url == match.get_absolute_url()
    assert (match.minutes, match.seats.get(player=None).bot) == (10, level)


def test_playing_a_bot_withdraws_an_offer_but_not_a_challenge(player, rival):
    offers.post(player, 10, game="ex")
    challenge = offers.post(rival, 10, game="ex", private=True)
    for one in (player, rival):
        client_of(one).post("/ex/practise/", {"level": "easy", "minutes": "5"})
    assert list(Offer.objects.all()) == [challenge]


def test_a_challenge_link_shows_each_visitor_the_right_page(client, player, rival):
    sender, friend = client_of(player), client_of(rival)
    link = sender.post("/ex/challenge/").url
    assertContains(sender.get(link), f'id="challenge-link" href="http://testserver{link}"')
    assertContains(client.get(link), 'og:title" content="Ada challenges you to EX-2048"')
    match = friend.post(f"/ex/offers/{Offer.objects.get().token}/accept/").url
    assert sender.get(link).url == friend.get(link).url == match
    for outsider in (client, client_of(account("Cy"))):
        assertContains(outsider.get(link), "This challenge is closed", status_code=404)


def test_only_its_player_cancels_an_offer(client, player, rival):
    path = f"/ex/offers/{offers.post(player, 10, game='ex').token}/cancel/"
    client.post(path)
    client_of(rival).post(path)
    assert Offer.objects.exists()
    assert client_of(player).post(path, headers=HTMX).status_code == 204
    assert not Offer.objects.exists()


def test_whoever_is_too_late_is_told_and_no_guest_is_made(client):
    path = "/ex/offers/0123456789/accept/"
    assertContains(
        client.post(path, headers=HTMX),
        "That offer has just been taken or withdrawn.",
        status_code=409,
    )
    assertContains(client.post(path, follow=True), "That offer has just been taken or withdrawn.")
    assert not Player.objects.exists()


@pytest.mark.parametrize("path", POSTS)
@pytest.mark.parametrize("minutes", ["", "7", "-5", "10.0", "\0", "١٠", "9" * 5000])  # noqa: RUF001
def test_an_unknown_clock_is_refused(client, path, minutes):
    reply = client.post(path, {"minutes": minutes, "level": "easy"}, headers=HTMX)
    assertContains(reply, "5, 10, 15 or 30 minutes", status_code=400)
    assert not Player.objects.exists()


def test_an_unknown_bot_is_refused(client):
    assertContains(
        client.post("/ex/practise/", {"level": "x"}), "Easy, Medium or Hard", status_code=400
    )


@pytest.mark.parametrize(
    ("path", "limit", "allowed"),
    [("/ex/offers/", OFFER_LIMIT, 100), ("/ex/practise/", PRACTICE_LIMIT, 60)],
)
def test_new_offers_and_practice_are_limited(player, rival, time_machine, path, limit, allowed):
    time_machine.move_to("2027-01-01 12:00+00:00", tick=False)
    client = client_of(player)
    for _ in range(allowed - 2):
        limit.spend(player.pk)
    replies = [client.post(path, {"level": "easy"}) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [302, 302, 429]
    assert client_of(rival).post(path, {"level": "easy"}).status_code == 302


@pytest.mark.parametrize("path", POSTS)
def test_without_guests_a_visitor_is_sent_to_log_in(client, settings, path):
    settings.TILEDECK_GUESTS = False
    reply = client.post(path, {"level": "easy"})
    assertRedirects(reply, "/accounts/login/?next=/", fetch_redirect_response=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "row"),
    [("All live matches", "live"), ("All offers", "offer"), ("All your matches", "own")],
)
def test_a_long_list_has_pages_of_its_own(player, more, row):
    client, wanted = client_of(player), set()
    assertNotContains(client.get("/ex/"), more)
    for number in range(35):
        if row == "live":
            wanted.add(
                start_match(account(f"one{number}"), account(f"other{number}"), game="ex").id
            )
        elif row == "offer":
            wanted.add(offers.post(account(f"waiting{number}"), 10, game="ex").token)
        else:
            wanted.add(start_practice(player, "easy", game="ex").id)
    start_practice(account("Private"), "easy", game="ex")
    offers.post(account("Secret"), 10, game="ex", private=True)
    path = re.search(rf'href="([^"]+)">{more}', client.get("/ex/").text)[1]
    first = client.get(path).text
    second = client.get(path + re.search(r'href="([^"]+)" rel="next"', first)[1]).text
    assert sorted(re.findall(rf'id="{row}-(\w+)"', first + second)) == sorted(wanted)
    for odd in ("0", "99", "x", "9" * 5000, "\0"):
        assert client.get(path, {"page": odd}).status_code == 200


@pytest.mark.parametrize(
    ("cookie", "minutes", "rated"),
    [("30-unrated", 30, False), ("5-rated", 5, True), ("7-x", 10, True), ("", 10, True)],
)
def test_the_form_comes_back_as_it_was_left(player, cookie, minutes, rated):
    client = client_of(player)
    client.cookies["tiledeck_lobby"] = cookie
    page = client.get("/ex/").text
    assert re.findall(r'name="minutes" value="(\d+)" checked', page) == [str(minutes)]
    assert ('name="rated" checked' in page) == rated


@pytest.fixture
def rematch(player, rival):
    """Bo has offered Ada a rematch. Gives the match that has ended."""
    resign(match := begin(player, rival, minutes=15), 0)
    ask_for_rematch(match.id, 1)
    return match


def test_a_rematch_is_offered_and_accepted_in_the_lobby(player, rival, rematch):
    client, path = client_of(player), f"/ex/rematch/{rematch.id}/accept/"
    assertContains(client.get("/ex/"), "<bdi>Bo</bdi> offers a rematch")
    assertNotContains(client_of(rival).get("/ex/"), "offers a rematch")
    replies = [client.post(path).url for _ in range(2)]
    again = Match.objects.live().get()
    assert (replies, again.minutes) == ([again.get_absolute_url()] * 2, 15)
    assertNotContains(client.get("/ex/"), "offers a rematch")


def test_a_rematch_is_declined_in_the_lobby(player, rematch):
    client = client_of(player)
    assert client.post(f"/ex/rematch/{rematch.id}/decline/", headers=HTMX).status_code == 204
    assert writer.read(rematch.id).rematch_declined_by == 0
    assertNotContains(client.get("/ex/"), "offers a rematch")


def test_nobody_else_answers_a_rematch(client, rival, rematch):
    for outsider in (client, client_of(rival), client_of(account("Cy"))):
        outsider.post(f"/ex/rematch/{rematch.id}/decline/")
        reply = outsider.post(f"/ex/rematch/{rematch.id}/accept/", headers=HTMX)
        assertContains(reply, "That rematch is no longer on offer.", status_code=409)
    assert writer.read(rematch.id).rematch_by == 1


def test_accepting_a_withdrawn_rematch_makes_no_new_offer(player, rematch):
    do(rematch, changes.drop_rematch, 1)
    reply = client_of(player).post(f"/ex/rematch/{rematch.id}/accept/", headers=HTMX)
    assertContains(reply, "That rematch is no longer on offer.", status_code=409)
    assert writer.read(rematch.id).rematch_by is None


def test_a_rematch_waits_while_a_player_is_in_another_match(player, rematch):
    start_match(player, account("Cy"), game="ex")
    reply = client_of(player).post(f"/ex/rematch/{rematch.id}/accept/", headers=HTMX)
    assertContains(reply, "already in a match", status_code=409)
