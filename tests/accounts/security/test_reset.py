import re
import socket
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from tests.accounts.helpers import PASSWORD, ask_for_reset, become_guest, log_in, sign_up, who
from tests.support.servers import wait_until

NEW = {"new_password1": "a newer phrase", "new_password2": "a newer phrase"}


@pytest.fixture(autouse=True)
def _email(player):
    Player.objects.update(email="ada@example.org")


@pytest.fixture
def elsewhere(player):
    device = Client()
    device.force_login(player)
    return device


@pytest.fixture
def link(mailoutbox):
    ask_for_reset(Client(), " ADA@example.org ")
    return re.search(r"http://testserver(/\S+)", mailoutbox[0].body)[1]


@pytest.fixture
def mail_server(settings):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        settings.EMAIL_BACKEND = "accounts.mail.BackgroundBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = listener.getsockname()
        settings.EMAIL_USE_TLS = False
        yield listener


def test_a_link_sets_the_password_once_and_logs_in(client, player, elsewhere, link):
    become_guest(client)
    for _ in range(10):
        log_in(client, "Ada", "forgotten")
    assert client.post(client.get(link).url, NEW).url == "/"
    assert who(client) == Player.objects.get() == player
    assert who(elsewhere) is None
    assert log_in(Client(), "Ada", "a newer phrase").status_code == 302
    assert "no longer works" in Client().get(link).text


def test_a_link_works_in_a_browser_whose_session_has_ended(client, player, mailoutbox):
    client.force_login(player)
    player.refresh_from_db()
    player.set_password("set by someone else")
    player.save()
    ask_for_reset(Client(), "ada@example.org")
    form = client.get(re.search(r"http://testserver(/\S+)", mailoutbox[0].body)[1]).url
    client.get(form)
    assert client.post(form, NEW).url == "/"


def test_a_link_lasts_a_day(client, link, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=23))
    assert "Choose a new password</h1>" in client.get(link, follow=True).text
    time_machine.shift(timedelta(hours=2))
    assert "no longer works" in client.get(link).text


def test_a_link_does_not_get_round_a_suspension(client, link):
    form = client.get(link).url
    Player.objects.update(is_active=False)
    assert "no longer works" in client.post(form, NEW).text
    assert Player.objects.get().check_password(PASSWORD)


@pytest.mark.parametrize("who_part", ["x", "AA", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5", "%00"])
def test_a_mangled_link_says_so(client, who_part):
    assert "no longer works" in client.get(f"/accounts/reset/{who_part}/token/").text


def test_an_unknown_address_gets_the_same_reply_and_no_mail(client, mailoutbox):
    unknown = ask_for_reset(client, "nobody@example.org")
    assert not mailoutbox
    assert unknown.url == ask_for_reset(client, "ada@example.org").url


def test_accounts_that_share_an_address_get_one_mail(client, mailoutbox):
    Player.objects.create_user("Tom & Jo", "ada@example.org", PASSWORD)
    ask_for_reset(client, "ada@example.org")
    [mail] = mailoutbox
    assert sorted(re.findall('account "(.+)"', mail.body)) == ["Ada", "Tom & Jo"]


SPELLINGS = ["jan@müller.example", "jan@xn--mller-kva.example", "Jan\uff20MU\u0308LLER。example"]


@pytest.mark.parametrize("saved", SPELLINGS)
def test_a_domain_is_the_same_however_it_is_typed(client, mailoutbox, saved):
    sign_up(client, "Jan", email=saved)
    assert "jan@müller.example" in client.get("/accounts/settings/").text.lower()
    for typed in SPELLINGS:
        ask_for_reset(Client(), typed)
    assert [mail.to[0].lower() for mail in mailoutbox] == ["jan@xn--mller-kva.example"] * 3


def test_a_sharp_s_is_not_another_domain(client, mailoutbox):
    sign_up(client, "Jan", email="jan@straße.example")
    for typed in ("jan@strasse.example", "jan@straße.example"):
        ask_for_reset(Client(), typed)
    assert [mail.to for mail in mailoutbox] == [["jan@xn--strae-oqa.example"]]


@pytest.mark.parametrize("email", ["jan@mü ller.example", "jan@ü..example", "jan", "@ü"])
def test_an_address_that_cannot_exist_is_refused(client, email):
    assert "Enter a valid email address" in sign_up(client, "Jan", email=email).text


def test_with_no_mail_host_no_link_is_made_and_the_page_says_whom_to_ask(
    client, settings, mailoutbox
):
    settings.EMAIL_HOST = ""
    pages = [client.get(f"/accounts/password_reset/{page}") for page in ("", "done/")]
    for page in [*pages, ask_for_reset(client, "ada@example.org")]:
        assert "Ask whoever runs this site" in page.text
        assert 'name="email"' not in page.text
    assert not mailoutbox


def test_a_failing_mail_server_is_logged_and_not_shown(client, mail_server, caplog):
    assert ask_for_reset(client, "ada@example.org").url == "/accounts/password_reset/done/"
    # The reply came before the server had so much as answered.
    assert "could not be sent" not in caplog.text
    mail_server.accept()[0].close()
    wait_until(lambda: "could not be sent" in caplog.text)
