"""What hosts do about members, and what leaving, logging in and deletion do to a club."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import cleanup
from accounts.models import Player
from games.clubs.members import writer
from games.clubs.models import Club, Member, Status
from games.clubs.seasons import points
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.matches.lobbies import account, client_of
from tests.records.careers import scored


@pytest.fixture
def host(db):
    return start_club(account("Teacher"))


@pytest.fixture
def club(host):
    return host.club


def post(viewer, page, **form):
    path = viewer.club.get_absolute_url() + page
    return client_of(viewer.player).post(path, form, follow=True)


def change(host, member, do, **form):
    return post(host, f"members/{member.pk}/", do=do, **form)


def hold_event(club, scores):
    event = set_event(club.members.hosts().first(), "round")
    for member, score in scores.items():
        event.results.create(member=member, score=score)
    points.score_event(event)


def table(club):
    standings = club.seasons.get().standings.order_by("-points", "member")
    return [(str(standing.member), standing.points) for standing in standings]


def hosts(club):
    return sorted(club.members.hosts().values_list("name", flat=True))


def log_in(guest, player):
    form = {"username": player.username, "password": "a long pass phrase"}
    assert client_of(guest).post("/accounts/login/", form).status_code == 302


@pytest.fixture
def sam(club):
    """A guest who has beaten Kim in one event."""
    sam = join(club, "Sam")
    hold_event(club, {sam: 2, join(club, "Kim"): 1})
    return sam


def test_a_host_renames_a_member_and_a_bad_name_is_kept_in_the_field(host, club, sam):
    change(host, sam, "rename", name="kim")
    assert table(club) == [("kim (2)", 10), ("Kim", 5)]
    refused = change(host, sam, "rename", name="sam@example.org")
    assert refused.status_code == 400
    assert 'value="sam@example.org"' in refused.text


def test_a_removed_member_stays_out_until_they_are_let_back_in(host, club, sam):
    for _ in range(2):
        change(host, sam, "remove")
    assert table(club) == [("Former member", 10), ("Kim", 5)]
    assert client_of(sam.player).post(club.join_path, {"name": "Again"}).status_code == 403
    change(host, sam, "rename", name="Polite")
    for _ in range(2):
        change(host, sam, "let_in")
    assert table(club) == [("Polite", 10), ("Kim", 5)]


def test_leaving_erases_the_name_and_joining_again_restores_the_results(club, sam):
    post(sam, "leave/")
    assert table(club) == [("Former member", 10), ("Kim", 5)]
    assert not club.members.filter(name="Sam").exists()
    join(club, "Samuel", sam.player)
    assert table(club) == [("Samuel", 10), ("Kim", 5)]


@pytest.mark.parametrize("is_removed", [False, True])
def test_a_deletion_erases_the_name_and_keeps_the_others_points(club, sam, is_removed):
    if is_removed:
        writer.remove(sam)
    sam.player.delete()
    assert table(club) == [("Former member", 10), ("Kim", 5)]
    assert not club.members.filter(name="Sam").exists()


def test_the_last_host_cannot_stand_down_or_remove_themselves(host, club, sam):
    assert "Make someone else a host" in change(host, host, "stand_down").text
    assert change(host, host, "remove").status_code == 400
    change(host, sam, "appoint")
    assert change(host, host, "stand_down").status_code == 200
    assert hosts(club) == ["Sam"]


@pytest.mark.parametrize("go", [writer.leave, writer.remove, lambda host: host.player.delete()])
def test_a_club_passes_to_its_oldest_member_and_ends_with_its_last(host, club, go):
    gone, suspended, oldest, newest = (join(club, name) for name in "ABCD")
    writer.leave(gone)
    Player.objects.filter(pk=suspended.player_id).update(is_active=False)
    go(host)
    assert hosts(club) == ["C"]
    for member in (suspended, newest, oldest):
        go(member)
    assert not Club.objects.exists()


def test_a_host_who_leaves_another_host_appoints_nobody(host, club, sam):
    writer.set_host(join(club, "Deputy"), True)
    writer.leave(host)
    assert hosts(club) == ["Deputy"]


def test_a_host_renames_and_deletes_the_club_but_no_game(host, club, sam):
    scored(sam.player, 900)
    assert "Chess &amp; tiles" in post(host, "settings/", name="Chess & tiles").text
    post(host, "delete/")
    assert Club.objects.count() == Member.objects.count() == 0
    assert sam.player.runs.count() == 1


def test_a_lost_place_goes_to_the_new_self_with_its_results_but_no_game(host, club, sam):
    scored(sam.player, 900)
    again = join(club, "Sam")
    hold_event(club, {again: 1})
    page = client_of(host.player).get(f"/clubs/{club.pk}/members/hand-over/?member={again.pk}")
    assert page.context["form"].initial == {"old": sam.pk, "new": again.pk}
    for _ in range(2):
        assert post(host, "members/hand-over/", old=sam.pk, new=again.pk).status_code == 200
    assert table(club) == [("Sam", 20), ("Kim", 5)]
    assert club.members.get(name="Sam").player == again.player
    assert not again.player.runs.exists()
    assert client_of(sam.player).get(club.get_absolute_url()).status_code == 403


def test_only_another_guests_place_in_this_club_can_be_handed_over(host, club, sam):
    with_account = join(club, "Bo", account("Bo"))
    stranger = join(start_club(account("Cy")).club, "Stranger")
    before = list(Member.objects.values())
    for old, new in (with_account, sam), (sam, sam), (sam, stranger), (stranger, sam):
        post(host, "members/hand-over/", old=old.pk, new=new.pk)
    assert list(Member.objects.values()) == before


def test_a_guest_who_logs_in_keeps_their_place(club, sam, player):
    writer.set_host(sam, True)
    log_in(sam.player, player)
    assert (player.memberships.get(), hosts(club)) == (sam, ["Sam", "Teacher"])


@pytest.mark.parametrize(
    ("of_account", "of_guest", "name", "status", "total"),
    [
        ("in", "in", "Ada", "in", 20),
        ("in", "left", "Ada", "in", 20),
        ("left", "in", "Sam", "in", 20),
        ("left", "left", "", "left", 20),
        ("removed", "in", "Ada", "removed", 20),
        ("left", "removed", "Sam", "removed", 20),
        ("in", "removed", "Ada", "in", 10),
        ("removed", "host", "Sam", "in", 20),
    ],
)
def test_a_log_in_makes_two_members_one_and_undoes_no_removal(
    club, sam, player, of_account, of_guest, name, status, total
):
    ada = join(club, "Ada", player)
    hold_event(club, {ada: 1})
    steps = {"left": writer.leave, "removed": writer.remove}
    steps["host"] = lambda member: writer.set_host(member, True)
    for member, state in (ada, of_account), (sam, of_guest):
        if state in steps:
            steps[state](member)
    log_in(sam.player, player)
    member = player.memberships.get()
    assert (member.name, member.status, member.standings.get().points) == (name, status, total)
    assert ("Kim", 5) in table(club)


def test_guests_keep_their_club_over_the_longest_holidays(db, time_machine):
    host = start_club(Player.objects.create_guest())
    client = client_of(join(host.club, "Sam").player)
    time_machine.move_to(timezone.now() + timedelta(days=120))
    cleanup.clear_batch()
    assert host.club.members.filter(status=Status.IN).count() == 2
    assert client.get(host.club.get_absolute_url()).status_code == 200
