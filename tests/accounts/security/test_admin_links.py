"""Reset links that staff make, for a site without mail or a player without an address."""

import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.models import Player
from tests.accounts.helpers import who

NEW = {"new_password1": "a newer phrase", "new_password2": "a newer phrase"}


def page_for(player):
    return f"/admin/accounts/player/{player.pk}/reset-link/"


def link_in(page):
    return next(iter(re.findall(r"http://testserver(/accounts/reset/[\w/-]+)", page.text)), None)


def staff_who_may(*rights):
    staff = Player.objects.create_user("Mo", is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename__in=rights))
    client = Client()
    client.force_login(staff)
    return client


def test_a_link_works_once_and_is_kept_nowhere(client, player, settings, caplog):
    settings.EMAIL_HOST = ""
    moderator = staff_who_may("change_player")
    assert page_for(player) in moderator.get(f"/admin/accounts/player/{player.pk}/change/").text
    assert link_in(moderator.get(page_for(player))) is None
    page = moderator.post(page_for(player))
    link = link_in(page)
    assert "no-store" in page["Cache-Control"]
    assert LogEntry.objects.get().change_message == "Made a reset link."
    assert link.split("/")[-2] not in caplog.text
    client.post(client.get(link).url, NEW)
    assert who(client) == player
    assert "no longer works" in Client().get(link).text


@pytest.mark.parametrize(
    "standing", [{"is_staff": True}, {"is_superuser": True}, {"is_guest": True}, {"is_active": 0}]
)
def test_a_moderator_gets_links_for_ordinary_accounts_only(player, standing):
    Player.objects.update(**standing)
    assert staff_who_may("change_player").post(page_for(player)).status_code == 403


def test_looking_at_players_is_not_enough(client, player):
    assert staff_who_may("view_player").post(page_for(player)).status_code == 403
    client.force_login(player)
    assert client.post(page_for(player)).url.startswith("/admin/login/")


@pytest.mark.parametrize("right", ["is_staff", "is_superuser"])
def test_a_link_ends_when_its_player_is_given_rights(admin_client, client, player, right):
    link = link_in(admin_client.post(page_for(player)))
    Player.objects.filter(pk=player.pk).update(**{right: True})
    assert "no longer works" in client.get(link).text
    assert client.get(link_in(admin_client.post(page_for(player)))).status_code == 302


def test_only_a_superuser_changes_what_a_group_may_do(db):
    group = Group.objects.create(name="Moderators")
    form = {"name": group.name, "permissions": Permission.objects.first().pk}
    reply = staff_who_may("change_group").post(f"/admin/auth/group/{group.pk}/change/", form)
    assert (reply.status_code, group.permissions.count()) == (403, 0)
