"""Pages that stay open while the browser signs up, logs in or logs out in another window."""

import re

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.template import Context, Template
from django.test import Client

from accounts.models import Player
from games.matches.play.pairing import start_match
from games.races.models import Series
from tests.accounts.helpers import log_in, sign_up, start_playing, who

pytestmark = pytest.mark.django_db


def token_on(strict, path):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', strict.get(path).text)[1]


def host(strict, token, **headers):
    return strict.post("/races/host/", {"csrfmiddlewaretoken": token}, headers=headers)


@pytest.fixture
def strict():
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def table(client, player, rival):
    log_in(client, "Ada")
    return start_match(player, rival, game="ex", private=True).get_absolute_url()


def test_a_form_works_whatever_has_happened_since_it_was_drawn(strict, player):
    tokens = [token_on(strict, "/races/")]
    changes = [
        lambda token: sign_up(strict, "Grace", csrfmiddlewaretoken=token),
        lambda token: strict.post("/accounts/logout/", {"csrfmiddlewaretoken": token}),
        lambda token: log_in(strict, "Ada", csrfmiddlewaretoken=token),
    ]
    for change in changes:
        assert change(tokens[0]).status_code == 302
        tokens.append(token_on(strict, "/races/"))
        assert [host(strict, token).status_code for token in tokens] == [302] * len(tokens)
        assert Series.objects.filter(host=who(strict)).exists()


def test_an_old_token_is_no_use_to_another_site_or_browser(strict, player):
    token = token_on(strict, "/races/")
    log_in(strict, "Ada", csrfmiddlewaretoken=token)
    assert "another site" in host(strict, token, Origin="http://testserver:8001").text
    assert host(strict, token_on(Client(), "/races/")).status_code == 403
    assert not Series.objects.exists()


@pytest.mark.urls("tests.accounts.probe_urls")
def test_a_request_that_crosses_a_sign_up_does_not_delete_the_new_cookie(client):
    start_playing(client)
    guest = Player.objects.get()
    guest.set_password("what a sign-up does first")
    guest.save()
    assert settings.SESSION_COOKIE_NAME not in client.get("/races/").cookies
    assert not Session.objects.exists()


def test_cookies_are_blamed_only_when_they_are_missing(strict):
    token_on(strict, "/races/")
    stale = host(strict, "x" * 32, Referer="http://testserver/races/").text
    assert "out of date" in stale
    assert "cookies" not in stale
    assert 'href="http://testserver/races/"' in stale
    strict.cookies.clear()
    assert "needs cookies" in host(strict, "x" * 32).text


@pytest.mark.parametrize("how", ["log-out", "new password", "expiry"])
def test_a_private_page_says_that_you_were_logged_out_and_leads_back(client, player, table, how):
    if how == "log-out":
        client.post("/accounts/logout/")
    elif how == "new password":
        player.set_password("a newer phrase")
        player.save()
    else:
        client.cookies[settings.SESSION_COOKIE_NAME] = "x" * 32
    for _ in range(2):
        page = client.get(table)
        assert page.status_code == 403
        assert "You were logged out" in page.text
        assert "private" not in page.text
        assert f'class="button primary" href="/accounts/login/?next={table}"' in page.text


@pytest.mark.urls("tests.accounts.probe_urls")
def test_a_stranger_is_not_told_that_they_were_logged_out(client, table):
    client.post("/accounts/logout/")
    start_playing(client)
    for stranger in (Client(), client):
        page = stranger.get(table).text
        assert "This match is private" in page
        assert "logged out" not in page


def test_whoever_is_logged_in_after_all_goes_straight_back(client, table):
    assert client.get("/accounts/logged-out/", {"next": table}).url == table


def test_a_page_that_strangers_may_open_can_say_it_too(client, player):
    banner = Template("{% load logged_out %}{% logged_out_banner %}")

    def shown():
        return banner.render(Context({"request": client.get("/races/").wsgi_request}))

    log_in(client, "Ada")
    assert not shown().strip()
    client.post("/accounts/logout/")
    assert 'Log in to carry on. <a href="/accounts/login/?next=/races/"' in shown()
