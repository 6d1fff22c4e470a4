from functools import partial

import pytest
from django.test import Client

from accounts.models import NAME_TAKEN, Player
from tests.accounts.helpers import PASSWORD, become_guest, copy_of, log_in, sign_up, who

pytestmark = pytest.mark.django_db


def test_signing_up_needs_no_email_and_logs_in(client):
    assert sign_up(client, "  Grace   H ").url == "/"
    assert (who(client).username, who(client).email) == ("Grace H", "")


@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        ({"password2": "something else"}, "password2"),
        ({"password1": "short", "password2": "short"}, "password1"),
        ({"password1": "password1", "password2": "password1"}, "password1"),
        ({"email": "no address"}, "email"),
        ({"email": "a@example.org\nBcc: b@example.org"}, "email"),
        ({"username": ""}, "username"),
    ],
)
def test_a_mistake_is_shown_at_its_field(client, fields, wrong):
    assert list(sign_up(client, "Grace", **fields).context["form"].errors) == [wrong]
    assert not Player.objects.exists()


def test_losing_a_race_for_a_name_is_a_form_error(client, player, monkeypatch):
    guest = become_guest(client)
    monkeypatch.setattr(Player, "clean", lambda self: None)  # As if checked before Ada arrived.
    assert sign_up(client, "ADA").context["form"].errors == {"username": [NAME_TAKEN]}
    assert who(client) == guest
    assert who(client).is_guest


def test_a_sign_up_sent_twice_ends_logged_in(client):
    guest = become_guest(client)
    client.get("/accounts/signup/")
    second_click, wrong_password, stranger = copy_of(client), copy_of(client), Client()
    stranger.get("/accounts/signup/")
    sign_up(client, "Grace")

    assert sign_up(second_click, "Grace").status_code == 302
    assert who(second_click) == guest
    assert str(NAME_TAKEN) in sign_up(wrong_password, "Grace", password1="another one").text
    assert str(NAME_TAKEN) in sign_up(stranger, "Grace").text
    assert who(wrong_password) is who(stranger) is None


def test_a_wrong_password_and_an_unknown_name_read_the_same(client, player):
    errors = [log_in(client, name, "wrong").context["form"].errors for name in ("Ada", "Nobody")]
    assert errors[0] == errors[1] != {}
    assert who(client) is None


@pytest.mark.parametrize("name", ["", "\0", "A\0da", "x" * 5000, "\ufdfa" * 150, "\u200b"])
def test_a_senseless_name_at_log_in_is_a_form_error(client, player, name):
    assert log_in(client, name).context["form"].errors


@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ("/rounds/3/?a=1", "/rounds/3/?a=1"),
        ("https://example.org/", "/"),
        ("//example.org/", "/"),
        ("/\\example.org/", "/"),
        ("javascript:alert(1)", "/"),
        ("http://[", "/"),
        ("/a\r\nb", "/a%0D%0Ab"),
        ("/" + "x" * 20_000, "/"),
    ],
    ids=range(8),
)
def test_next_leads_only_to_this_site(client, player, target, reached):
    assert log_in(client, "Ada", next=target).url == reached
    assert client.get("/accounts/login/", {"next": target}).url == reached
    assert sign_up(Client(), "Grace", next=target).url == reached


def test_next_survives_a_switch_between_the_two_forms(client):
    assert "/accounts/signup/?next=/daily/" in client.get("/accounts/login/?next=/daily/").text
    assert "/accounts/login/?next=/daily/" in client.get("/accounts/signup/?next=/daily/").text


def test_only_a_post_logs_out(client, player):
    assert client.login(username="ada", password=PASSWORD)
    assert client.get("/accounts/logout/").status_code == 200
    assert who(client) == player
    assert client.post("/accounts/logout/").url == "/"
    assert who(client) is None


def test_a_name_is_shown_as_text(client):
    sign_up(client, "<b>&'\"</b>")
    page = client.get("/accounts/settings/").text
    assert "<bdi>&lt;b&gt;&amp;&#x27;&quot;&lt;/b&gt;</bdi>" in page
    assert "<b>&" not in page


@pytest.mark.parametrize("send", [sign_up, log_in, partial(log_in, at="/admin/login/")])
def test_an_endless_name_is_refused_before_it_is_normalised(client, monkeypatch, send):
    """Normalising a megabyte of these takes ten seconds."""
    lengths = [0]

    def tidy(name):
        lengths.append(len(name))
        return name

    monkeypatch.setattr("accounts.names.tidy_name", tidy)
    assert send(client, "\ufdfa" * 2000).context["form"].has_error("username", "max_length")
    assert max(lengths) < 2000
