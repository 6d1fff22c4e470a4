import pytest
from django.test import Client

from accounts.models import Player
from tests.accounts.helpers import PASSWORD, become_guest, who

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("page", ["settings", "password_change", "email", "delete"])
def test_a_visitor_is_sent_to_log_in(client, page):
    assert client.get(f"/accounts/{page}/").url == f"/accounts/login/?next=/accounts/{page}/"


def test_a_new_password_logs_out_only_the_other_devices(client, player):
    elsewhere = Client()
    for device in (client, elsewhere):
        device.force_login(player)
    new = {"new_password1": "a newer phrase", "new_password2": "a newer phrase"}
    refused = client.post("/accounts/password_change/", new | {"old_password": "wrong"})
    assert list(refused.context["form"].errors) == ["old_password"]
    assert who(elsewhere) == player
    client.post("/accounts/password_change/", new | {"old_password": PASSWORD})
    assert who(client).check_password("a newer phrase")
    assert who(elsewhere) is None


def test_the_email_changes_only_with_the_password(client, player):
    client.force_login(player)
    for email, password, stored in [
        ("ada@Example.ORG", "wrong", ""),
        ("ada@Example.ORG", PASSWORD, "ada@example.org"),
        ("nonsense", PASSWORD, "ada@example.org"),
        ("", PASSWORD, ""),
    ]:
        client.post("/accounts/email/", {"email": email, "password": password})
        assert who(client).email == stored


def test_deleting_an_account_takes_its_password(client, player, rival):
    client.force_login(player)
    client.get("/accounts/delete/", {"password": PASSWORD})
    client.post("/accounts/delete/")
    client.post("/accounts/delete/", {"password": "wrong"})
    assert who(client) == player
    assert client.post("/accounts/delete/", {"password": PASSWORD}).url == "/"
    assert (who(client), Player.objects.get()) == (None, rival)


def test_a_guest_can_erase_their_data(client):
    guest = become_guest(client)
    assert "Erase your data?" in client.get("/accounts/delete/").text
    assert who(client) == guest
    client.post("/accounts/delete/")
    assert not Player.objects.exists()
