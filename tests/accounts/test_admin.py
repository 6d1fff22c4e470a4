import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import NAME_TAKEN, Player
from tests.accounts.helpers import PASSWORD, log_in, who

PLAYERS = "/admin/accounts/player/"


def act(client, action, *players):
    return client.post(PLAYERS, {"action": action, "_selected_action": [p.pk for p in players]})


def edit(client, player, **fields):
    form = {"username": player.username, "is_active": "on"} | fields
    return client.post(f"{PLAYERS}{player.pk}/change/", form)


@pytest.mark.parametrize("by_action", [True, False])
def test_a_suspension_ends_sessions_for_good_and_is_explained(admin_client, player, by_action):
    used, idle = Client(), Client()
    for device in (used, idle):
        device.force_login(player)
    if by_action:
        act(admin_client, "suspend", player)
    else:
        edit(admin_client, player, is_active="")
    assert who(used) is None
    assert "has been suspended" in log_in(used, "ada").text
    assert "suspended" not in log_in(used, "ada", "wrong").text
    act(admin_client, "reinstate", player)
    assert who(idle) is None
    log_in(used, "ada")
    assert who(used) == player


def test_selecting_everyone_does_not_suspend_oneself(admin_client, admin_user, player):
    act(admin_client, "suspend", admin_user, player)
    assert Player.objects.get(is_active=True) == admin_user


def test_renaming_follows_the_rules_of_sign_up(admin_client, client, player, rival):
    client.force_login(player)
    assert NAME_TAKEN in edit(admin_client, player, username=" BO ").text
    assert "looks like a guest" in edit(admin_client, player, username="Guest 3").text
    assert edit(admin_client, player, username="ADA").status_code == 302
    edit(admin_client, player, username="Grace")
    assert who(client).username == "Grace"
    assert log_in(Client(), "grace").status_code == 302


@pytest.mark.parametrize("adding", [True, False])
def test_losing_a_race_for_a_name_is_a_form_error(admin_client, player, rival, monkeypatch, adding):
    monkeypatch.setattr(Player, "clean", lambda self: monkeypatch.undo())
    if adding:
        form = {"username": "BO", "password1": PASSWORD, "password2": PASSWORD}
        assert NAME_TAKEN in admin_client.post(f"{PLAYERS}add/", form).text
    else:
        assert NAME_TAKEN in edit(admin_client, player, username="BO").text


def test_search(admin_client, player):
    zoe = Player.objects.create_user("Zoë Straße", "Zed@example.org")
    guest = Player.objects.create_guest()
    for term, found in [
        ("ZOE\u0308 STRASSE", [zoe]),
        ("zed@", [zoe]),
        (str(guest), [guest]),
        ("guest " + "9" * 30, []),
        ("%", []),
    ]:
        assert list(admin_client.get(PLAYERS, {"q": term}).context["cl"].result_list) == found


def test_a_guest_can_be_suspended_but_not_renamed(admin_client):
    guest = Player.objects.create_guest()
    assert admin_client.get(f"{PLAYERS}{guest.pk}/change/").status_code == 200
    edit(admin_client, guest, username="Grace", is_active="")
    assert Player.objects.get(is_active=False).username == guest.username


def test_a_locked_player_can_be_let_in(admin_client, client, player):
    for _ in range(10):
        log_in(client, "ADA", "wrong")
    act(admin_client, "unlock", player)
    assert log_in(client, "Ada").status_code == 302


def test_a_moderator_cannot_gain_rights_or_touch_staff(client, admin_user, player):
    moderator = Player.objects.create_user("Mo", is_staff=True)
    moderator.user_permissions.set(Permission.objects.filter(codename__endswith="_player"))
    client.force_login(moderator)
    assert edit(client, player, is_superuser="on", is_staff="on").status_code == 302
    assert client.get(f"{PLAYERS}{admin_user.pk}/password/").status_code == 403
    act(client, "suspend", admin_user)
    doomed = {"action": "delete_selected", "_selected_action": admin_user.pk, "post": "yes"}
    assert client.post(PLAYERS, doomed).status_code == 403
    assert Player.objects.get(is_superuser=True, is_active=True) == admin_user
    client.post(f"{PLAYERS}{player.pk}/delete/", {"post": "yes"})
    assert not Player.objects.filter(pk=player.pk).exists()
