"""The site's cookies have names of their own, and those of release 1.0.0 still work."""

import re

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.models import Player
from accounts.sessions import player_of
from tests.accounts.helpers import PASSWORD, become_guest, copy_of, log_in, sign_up, who
from tests.support.browsers import session

pytestmark = pytest.mark.django_db

SESSION, CSRF = settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME
ANOTHER_SITES = {"sessionid": "s" * 32, "csrftoken": "c" * 32, "messages": "m", "theme": "light"}


@pytest.fixture
def strict():
    return Client(enforce_csrf_checks=True)


def token_on(page):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]


def test_another_sites_cookies_are_neither_needed_nor_touched(client):
    client.get("/accounts/login/")
    client.cookies.load(ANOTHER_SITES)
    replies = [client.get("/classic/"), client.post("/theme/", {"theme": "dark"})]
    replies += [sign_up(client, "Grace"), client.get("/"), client.post("/accounts/logout/")]
    assert "Your account is ready" in replies[3].text
    assert 'data-theme="dark"' in replies[3].text
    names = {name for reply in replies for name in reply.cookies}
    assert {name.split("_")[0] for name in names} == {"tiledeck"}


def test_a_guest_outlasts_the_loss_of_every_cookie_with_a_common_name(client):
    guest = become_guest(client)
    client.cookies.load(ANOTHER_SITES)
    assert client.get("/accounts/settings/").context["user"] == guest


def test_a_session_under_the_old_name_moves_to_the_new_one(client, player):
    client.cookies["sessionid"] = key = session(player)
    assert player_of({"sessionid": key}) == player
    cookie = client.get("/accounts/settings/").cookies[SESSION]
    assert (cookie.value, cookie["httponly"], cookie["max-age"]) == (key, True, 365 * 24 * 3600)
    client.post("/accounts/logout/")
    assert client.get("/accounts/settings/").status_code == 302
    assert player_of({"sessionid": key}) is None


def test_choices_under_their_old_names_still_hold(client):
    client.cookies.load({"theme": "dark", "speed": "off"})
    assert 'data-theme="dark" data-speed="off"' in client.get("/").text
    assert 'value="dark" aria-pressed="true"' in client.get("/").text
    assert client.get("/").context["offer_tutorial"]
    client.cookies["tutorial"] = "skipped"
    assert not client.get("/").context["offer_tutorial"]


def test_a_script_reads_the_token_from_the_cookie(strict, player):
    def post(path, form, token):
        return strict.post(path, form, headers={"X-CSRFToken": token}).status_code

    strict.get("/accounts/login/")
    first = strict.cookies[CSRF].value
    assert post("/accounts/login/", {"username": "Ada", "password": PASSWORD}, first) == 302
    assert post("/accounts/logout/", {}, first) == 403  # Logging in changes the secret.
    assert post("/accounts/logout/", {}, strict.cookies[CSRF].value) == 302


def test_a_post_needs_a_token_that_matches_a_cookie(strict, player):
    token = token_on(strict.get("/accounts/login/"))
    strict.cookies["csrftoken"] = "c" * 32
    for wrong in ["", "c" * 32, token_on(Client().get("/accounts/login/"))]:
        assert log_in(strict, "Ada", csrfmiddlewaretoken=wrong).status_code == 403
    elsewhere = {"Origin": "http://testserver:8001", "X-CSRFToken": token}
    assert strict.post("/accounts/login/", headers=elsewhere).status_code == 403
    assert log_in(strict, "Ada", csrfmiddlewaretoken=token).status_code == 302


def test_the_forms_of_tabs_that_opened_together_all_post(strict, player):
    pages = [Client().get("/accounts/login/") for _ in range(2)]
    for page in pages:
        strict.cookies.update(page.cookies)
    assert log_in(strict, "Ada", csrfmiddlewaretoken=token_on(pages[0])).status_code == 302


def test_a_late_reply_does_not_delete_the_cookie_of_a_newer_session(client):
    become_guest(client)
    other_tab = copy_of(client)
    sign_up(client, "Grace")
    late = other_tab.get("/")
    assert SESSION not in late.cookies
    assert "logged out" not in late.text
    assert who(client) == Player.objects.get()


@pytest.mark.parametrize("junk", ["", "\0", "x" * 5000, "a:b:c", "é", "1:" + "x" * 32])
def test_junk_in_any_cookie_is_ignored(client, player, junk):
    log_in(client, "Ada")
    client.get("/")
    for name in [*client.cookies, "sessionid", "csrftoken"]:
        client.cookies[name] = junk
    assert player_of({SESSION: junk}) is None
    assert client.get("/classic/").status_code == 200
    assert log_in(client, "Ada").status_code == 302
    assert not Session.objects.filter(pk=junk.strip("\0")).exists()
