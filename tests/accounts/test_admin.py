from urllib.parse import quote

import pytest
from django.contrib.auth.models import Group, Permission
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
    assert str(NAME_TAKEN) in edit(admin_client, player, username=" BO ").text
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
        assert str(NAME_TAKEN) in admin_client.post(f"{PLAYERS}add/", form).text
    else:
        assert str(NAME_TAKEN) in edit(admin_client, player, username="BO").text


BAD_NAMES = [
    "Bo",
    " BO ",
    "",
    "x" * 31,
    "x" * 5000,
    "\ufdfa" * 20,
    "A\0da",
    "A\nda",
    "Guest 3",
    "...",
]
WORST_CHOICES = ["9" * 30, "\0"]
BAD_CHOICES = [*WORST_CHOICES, "x", "0", "-1", "1.5"]


def refused_fields(response):
    assert response.status_code == 200
    errors = response.context["adminform"].form.errors
    assert all(len(set(said)) == len(said) for said in errors.values())
    assert "errorlist" in response.text
    return list(errors)


def test_adding_a_player_refuses_every_bad_value_at_its_field(admin_client, rival):
    good = {"username": "Grace", "password1": PASSWORD, "password2": PASSWORD}
    for name in BAD_NAMES:
        response = admin_client.post(f"{PLAYERS}add/", good | {"username": name})
        assert refused_fields(response) == ["username"], name
        assert (str(NAME_TAKEN) in response.text) == ("bo" in name.lower())
    for password in ["", "short", "password1", "a long\0pass phrase"]:
        form = good | {"password1": password, "password2": password}
        assert refused_fields(admin_client.post(f"{PLAYERS}add/", form))[0].startswith("password")
    assert Player.objects.count() == 2
    assert admin_client.post(f"{PLAYERS}add/", good).status_code == 302
    assert log_in(Client(), "grace").status_code == 302


@pytest.mark.sweep
def test_changing_a_player_refuses_every_bad_value_at_its_field(admin_client, player, rival):
    before = Player.objects.values().get(pk=player.pk)
    for field, values in {
        "username": BAD_NAMES,
        "email": ["nobody", "a@b.org\nBcc: c@d.org", "a\0@b.org", "a" * 250 + "@b.org"],
        "groups": BAD_CHOICES,
        "user_permissions": BAD_CHOICES,
    }.items():
        for value in values:
            assert refused_fields(edit(admin_client, player, **{field: value})) == [field], value
    for password in ["", "short", "a long\0pass phrase"]:
        form = {"password1": password, "password2": password}
        assert admin_client.post(f"{PLAYERS}{player.pk}/password/", form).context["form"].errors
    assert Player.objects.values().get(pk=player.pk) == before


def test_a_group_refuses_every_bad_value_at_its_field(admin_client):
    Group.objects.create(name="Taken")
    for field, values in {
        "name": ["Taken", "", "\0", "x" * 151],
        "permissions": BAD_CHOICES,
    }.items():
        for value in values:
            response = admin_client.post("/admin/auth/group/add/", {"name": "New", field: value})
            assert refused_fields(response) == [field], value


@pytest.mark.parametrize("area", [PLAYERS, "/admin/auth/group/"])
@pytest.mark.parametrize(
    "value",
    [
        *WORST_CHOICES,
        *(pytest.param(v, marks=pytest.mark.sweep) for v in BAD_CHOICES if v not in WORST_CHOICES),
    ],
    ids=ascii,
)
def test_no_address_or_selection_breaks_the_admin(admin_client, player, area, value):
    pages = [f"{quote(value)}/{page}/" for page in ("change", "delete", "history", "password")]
    keys = ["q", "o", "p", "id", "id__in", "email", "name"]
    keys += ["is_guest__exact", "date_joined__gte", "last_seen"]
    for page in [*pages, *(f"?{key}={quote(value)}" for key in keys)]:
        assert admin_client.get(area + page).status_code < 500, page
    for action in ("suspend", "unlock", "delete_selected", value):
        form = {"action": action, "_selected_action": value, "index": 0}
        assert admin_client.post(area, form).status_code < 500, form


def test_the_last_way_into_the_admin_cannot_be_closed_by_mistake(admin_client, admin_user):
    rights = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}
    for right in rights:
        edit(admin_client, admin_user, **rights | {right: ""})
        assert Player.objects.values_list(right, flat=True).get()


def test_a_guest_cannot_be_given_a_password(admin_client):
    guest, form = Player.objects.create_guest(), {"password1": PASSWORD, "password2": PASSWORD}
    assert admin_client.post(f"{PLAYERS}{guest.pk}/password/", form).status_code == 403
    assert not Player.objects.get(pk=guest.pk).has_usable_password()


def test_the_search_finds_a_name_an_address_or_a_guests_number(admin_client, player):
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


def test_the_box_for_active_says_that_clearing_it_suspends(admin_client, player):
    assert "Clear this to suspend" in admin_client.get(f"{PLAYERS}{player.pk}/change/").text
