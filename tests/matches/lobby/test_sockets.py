import json
import re
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import pytest
from django.conf import settings
from django.utils import timezone
from websockets.exceptions import InvalidStatus

from games.matches.lobby import offers
from games.matches.lobby.models import LEASE, Offer
from games.realtime.models import Connection
from tests.matches.lobbies import HTMX, account, lobby_socket, resign, section_when
from tests.matches.tables import in_both_games
from tests.support.browsers import session
from tests.support.servers import wait_until


def has(text):
    return lambda html: text in html


def lacks(text):
    return lambda html: text not in html


@pytest.mark.sweep
def test_a_visitor_sees_changes_that_the_hub_does_not_announce(server, player, rival):
    # These changes are made in the tests' process, whose news never reaches the server.
    with lobby_socket(server) as visitor:
        section_when(visitor, "offers", has("Nobody else"))
        offer = offers.post(player, 10, game="ex")
        section_when(visitor, "offers", has(offer.token))
        match = offers.accept(offer.token, rival)
        section_when(visitor, "matches", has(match.id))
        resign(match, 0)
        section_when(visitor, "matches", lacks(match.id))


def test_only_changed_sections_are_sent_and_a_challenge_only_to_its_sender(server, player, rival):
    with lobby_socket(server, session(player)) as own, lobby_socket(server) as visitor:
        section_when(visitor, "offers", has("Nobody else"))
        challenge = offers.post(player, 10, game="ex", private=True)
        section_when(own, "own", has(challenge.token))
        offers.post(rival, 10, game="ex")
        news = next(text for text in iter(lambda: visitor.recv(30), None) if text.startswith("<"))
    assert re.findall(r'id="(own|offers|matches)"', news) == ["offers"]
    assert challenge.token not in news


@in_both_games
def test_an_offer_stays_until_its_players_last_tab_closes(server, player, game):
    with lobby_socket(server) as visitor, lobby_socket(server, session(player)) as first:
        with lobby_socket(server, session(player)):
            token = offers.post(player, 10, game=game).token
            section_when(visitor, "offers", has(token))
        wait_until(lambda: Connection.objects.filter(player_id=player.pk).count() == 1)
        offers.post(account("Cy"), 10, game="ex")
        assert token in section_when(visitor, "offers", has("Cy"))
        leased_until = Offer.objects.get(token=token).expires_at
        first.close()
        section_when(visitor, "offers", lacks(token))
        assert Offer.objects.get(token=token).expires_at < leased_until


def test_a_page_that_answers_renews_its_offer(server, player):
    with lobby_socket(server, session(player)) as own:
        offers.post(player, 10, game="ex")
        section_when(own, "own", has("Waiting"))
        asked_at = timezone.now()
        own.send('{"type": "here"}')
        wait_until(lambda: Offer.objects.get().expires_at >= asked_at + LEASE)


@pytest.mark.parametrize("message", ['{"type": "accept"}', '{"type": []}', "[]", "{"])
def test_any_other_message_gets_a_reason(server, message):
    with lobby_socket(server) as visitor:
        visitor.send(message)
        reply = next(text for text in iter(lambda: visitor.recv(30), None) if "refused" in text)
    assert json.loads(reply)["reason"]


def test_a_page_from_another_origin_is_refused(server):
    with pytest.raises(InvalidStatus):
        lobby_socket(server, origin="http://127.0.0.1:1")


class Guest:
    """Someone with cookies, whose requests may reach any of a site's servers."""

    def __init__(self, server):
        self._jar = CookieJar()
        self._open = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._jar)).open
        self._open(f"{server.url}/ex/").close()

    def cookie(self, name):
        return next(cookie.value for cookie in self._jar if cookie.name == name)

    def post(self, server, path):
        headers = HTMX | {"X-CSRFToken": self.cookie("tiledeck_csrf")}
        with self._open(Request(server.url + path, b"", headers)) as reply:
            return reply.headers["HX-Redirect"]


@pytest.mark.sweep
def test_two_servers_are_one_lobby_even_without_redis(site, postgresql, redis_server):
    cluster = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis_server.url()}
    one, other = site(**cluster).start(), site(**cluster).start()
    host, guest = Guest(one), Guest(other)
    with lobby_socket(other) as visitor:
        host.post(one, "/ex/offers/")
        listed = section_when(visitor, "offers", has("/accept/"))
        with lobby_socket(one, host.cookie(settings.SESSION_COOKIE_NAME)) as waiting:
            section_when(waiting, "own", has("Waiting"))
            redis_server.stop()
            match = guest.post(other, re.search(r"/ex/offers/\w+/accept/", listed)[0])
            section_when(waiting, "own", has(f'{match}" data-go'))
