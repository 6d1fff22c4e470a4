"""Names and addresses that release 1.1.0 stored, under today's rules."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from accounts.models import NAME_TAKEN, Player
from tests.accounts.helpers import PASSWORD, ask_for_reset, log_in, sign_up, who

pytestmark = pytest.mark.django_db

MIGRATION = import_module("accounts.migrations.0005_stored_names_and_addresses").Migration
ACCENTED = "O \u0301Brien"  # What NFKC made of an acute accent typed for the apostrophe.


def upgraded(*names, email=""):
    players = [Player.objects.create_user(f"new {n}", password=PASSWORD) for n in range(len(names))]
    for player, name in zip(players, names, strict=True):
        stored = {"username": name, "name_key": name.casefold(), "email": email}
        Player.objects.filter(pk=player.pk).update(**stored)
    for operation in MIGRATION.operations:
        operation.code(apps, SimpleNamespace(connection=connection))
    return list(Player.objects.filter(pk__in=[player.pk for player in players]).order_by("pk"))


def logs_in_as(name):
    client = Client()
    log_in(client, name)
    return who(client)


def test_a_name_stored_with_an_accent_logs_in_with_any_apostrophe():
    [player] = upgraded(ACCENTED)
    assert {logs_in_as(f"O{mark}Brien") for mark in "'’\u00b4`"} == {player}


def test_names_that_have_become_one_each_log_in_to_their_own_account(admin_client):
    accented, plain, ticked = upgraded(ACCENTED, "O'Brien", "O`Brien")
    for player in (accented, plain, ticked):
        player.save()
        form = {"username": player.username, "is_active": "on"}
        saved = admin_client.post(f"/admin/accounts/player/{player.pk}/change/", form)
        assert saved.status_code == 302
    typed = ["o\u00b4brien", "o'brien", "O’BRIEN", "O`Brien"]
    assert list(map(logs_in_as, typed)) == [accented, plain, plain, ticked]
    plain.delete()
    assert sign_up(Client(), "O'Brien").context["form"].errors == {"username": [NAME_TAKEN]}


def test_a_name_that_is_an_address_is_shortened_and_still_logs_in(client):
    addresses = ["zoe.miller@example.org", "Zoe@example.net", "guest@example.org", "12@example.cn"]
    _, *players = upgraded("ZOE", *addresses)
    assert [player.username for player in players] == ["zoe 2", "Zoe 3", "Player", "Player 2"]
    assert list(map(logs_in_as, addresses)) == players
    assert logs_in_as("zoe 2") == players[0]
    client.force_login(players[0])
    assert f"still log in as <bdi>{addresses[0]}" in client.get("/accounts/settings/").text


def test_a_stored_domain_is_found(mailoutbox):
    upgraded("Jan", email="jan@müller.example")
    ask_for_reset(Client(), "jan@xn--mller-kva.example")
    assert len(mailoutbox) == 1


def test_a_stored_domain_that_cannot_exist_is_kept():
    assert upgraded("Jan", email="jan@\u2603.example")[0].email == "jan@\u2603.example"
