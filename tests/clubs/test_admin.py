"""Staff moderate clubs."""

import pytest
from django.contrib.auth.models import Permission

from accounts.models import Player
from games.clubs.models import Club
from tests.clubs.clubs import join, start_club
from tests.matches.lobbies import account, client_of


@pytest.fixture
def member(db):
    return join(start_club(account("Ada")).club, "Rude")


def staff(*permissions):
    player = Player.objects.create_user("Moderator", is_staff=True)
    player.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return client_of(player)


def act(client, action, member):
    client.post("/admin/clubs/member/", {"action": action, "_selected_action": member.pk})
    member.refresh_from_db()


def test_a_moderator_finds_renames_removes_and_appoints(member):
    client, club = staff("change_club"), member.club
    assert club.name in client.get("/admin/clubs/club/", {"q": club.code.lower()}).text
    assert "Rude" in client.get("/admin/clubs/member/", {"club": club.pk}).text
    client.post(f"/admin/clubs/club/{club.pk}/change/", {"name": "Polite club"})
    assert Club.objects.values_list("name", "is_open").get() == ("Polite club", False)
    client.post(f"/admin/clubs/member/{member.pk}/change/", {"name": "Polite"})
    act(client, "remove", member)
    assert (member.name, member.status) == ("Polite", "removed")
    act(client, "let_back_in", member)
    act(client, "appoint", member)
    assert member.is_host
    assert client.post(f"/admin/clubs/club/{club.pk}/delete/", {"post": "yes"}).status_code == 403


def test_the_right_to_delete_a_club_covers_what_is_in_it(member):
    client = staff("delete_club", "view_club")
    act(client, "remove", member)
    assert member.is_present
    client.post(f"/admin/clubs/club/{member.club_id}/delete/", {"post": "yes"})
    assert not Club.objects.exists()
