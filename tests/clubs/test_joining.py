"""Starting a club, and joining one by its link or its code."""

import pytest
from django.test import Client

from accounts.models import Player
from games.clubs.members import writer
from games.clubs.models import Club, Member
from tests.clubs.clubs import join, start_club
from tests.matches.lobbies import account, client_of
from tests.races import racing


@pytest.fixture
def host(db):
    return start_club(account("Ada"))


@pytest.fixture
def club(host):
    return host.club


def names(club):
    return list(club.members.present().order_by("pk").values_list("name", flat=True))


def test_a_visitor_starts_a_club_with_one_field_and_a_double_click_makes_one(client, db):
    for _ in range(2):
        page = client.post("/clubs/", {"name": "  Year 7 <b>  maths "}, follow=True).text
    club = Club.objects.get()
    assert names(club) == ["Host"]
    assert "Year 7 &lt;b&gt; maths" in page
    assert f'id="club-link" href="http://testserver{club.join_path}"' in page
    assert 'id="season"' in page
    assert "only this browser can run the club" in page


@pytest.mark.parametrize("name", ["", "\u200b", "x" * 61, "a\0b"])
def test_a_bad_name_starts_no_club_and_makes_no_guest(client, db, name):
    assert client.post("/clubs/", {"name": name}).status_code == 400
    assert Club.objects.count() == Player.objects.count() == 0


def test_the_link_says_what_hosts_see_and_asks_only_for_a_name(client, club):
    assert "and nothing else that you play" in client.get(club.join_path).text
    assert Player.objects.count() == 1
    for _ in range(2):
        assert client.post(club.join_path, {"name": "Sam"}).url == club.get_absolute_url()
    assert names(club) == ["Ada", "Sam"]
    assert client.get(club.join_path).url == club.get_absolute_url()


def test_a_member_is_not_shown_the_link_or_who_was_removed(club):
    client = client_of(join(club, "Sam").player)
    writer.remove(join(club, "Rude"))
    pages = "".join(client.get(club.get_absolute_url() + page).text for page in ("", "members/"))
    assert [secret for secret in (club.key, club.code, "Rude") if secret in pages] == []


def test_a_second_sam_is_told_how_to_get_a_lost_place_back(client, club):
    join(club, "Sam")
    page = client.post(club.join_path, {"name": "sam"}, follow=True).text
    assert "you are sam (2)" in page


def test_a_code_or_a_link_is_found_as_people_type_it(client, club):
    spaced = f"Code: {club.code[:3]} {club.code[3:]}".lower()
    for typed in (spaced, f"See https://example.org{club.join_path}."):
        assert client.get("/clubs/join/", {"code": typed}).url == club.join_path
    for path in (f"/Clubs/{club.code}", club.join_path.upper(), club.join_path + ")."):
        assert client.get(path).url == club.join_path
    assert client.get(f"/clubs/{club.pk}").url == club.get_absolute_url()
    refused = client.get("/clubs/join/", {"code": "nothing"})
    assert refused.status_code == 404
    assert 'value="nothing"' in refused.text


def test_either_box_finds_a_race_or_a_club_and_prefers_its_own_kind(client, club):
    series = racing.hosted()

    def found(code):
        return [client.get(f"/{box}/join/", {"code": code}).url for box in ("clubs", "races")]

    assert found(club.code) == [club.join_path] * 2
    assert found(series.code) == [series.get_absolute_url()] * 2
    Club.objects.update(code=series.code)
    assert found(series.code) == [club.join_path, series.get_absolute_url()]


def test_guessing_codes_is_limited_but_the_link_still_works(client, club):
    client.get("/clubs/")
    statuses = [client.get("/clubs/join/", {"code": "CCCCCC"}).status_code for _ in range(21)]
    assert statuses == [404] * 20 + [429]
    assert client.get(club.join_path).status_code == 200


@pytest.mark.slow
def test_a_class_at_one_address_joins_by_code_at_once(club):
    for number in range(40):
        phone = Client()
        phone.get("/clubs/")
        link = phone.get("/clubs/join/", {"code": club.code}).url
        assert phone.post(link, {"name": f"Pupil {number}"}).status_code == 302
    assert len(names(club)) == 41


def test_a_closed_door_keeps_out_only_newcomers(client, host, club):
    member, settings = join(club, "Sam"), club.get_absolute_url() + "settings/"
    client_of(host.player).post(settings, {"door": "closed"})
    assert "The door is closed" in client.post(club.join_path, {"name": "Late"}).text
    assert Player.objects.count() == 2
    assert client_of(member.player).get(club.join_path, follow=True).status_code == 200
    client_of(host.player).post(settings, {"door": "open"})
    assert client.post(club.join_path, {"name": "Late"}).status_code == 302


def test_a_renewed_link_ends_the_old_link_and_code_once(client, host, club):
    keys = []
    for _ in range(2):
        client_of(host.player).post(club.get_absolute_url() + "settings/", {"renew": club.key})
        keys.append(Club.objects.get().key)
    assert club.key != keys[0] == keys[1]
    assert client.get(club.join_path).status_code == 404
    assert client.get("/clubs/join/", {"code": club.code}).status_code == 404


def test_a_club_takes_500(client, club):
    Member.objects.bulk_create(Member(club=club, name=f"Pupil {n}") for n in range(498))
    last = join(club, "Last")
    assert "This club is full" in client.post(club.join_path, {"name": "Late"}).text
    writer.leave(last)
    assert client.post(club.join_path, {"name": "Late"}).status_code == 302


def test_a_hosts_page_hears_only_of_a_change_in_who_is_in(host, club):
    client = client_of(host.player)
    stamp = {"stamp": client.get(club.get_absolute_url()).context["stamp"]}
    newest = club.get_absolute_url() + "members/newest/"
    assert client.get(newest, stamp).status_code == 204
    join(club, "Sam")
    assert "Sam" in client.get(newest, stamp).text


def test_the_home_page_shows_a_club_only_to_those_who_are_in_it(client, club):
    member = join(club, "Sam")
    own = client_of(member.player)
    assert club.name in own.get("/").text
    assert club.name not in own.get("/offline/pages/today/").text
    assert client.get("/").text.count('href="/clubs/') == 1
    writer.remove(member)
    assert club.name not in own.get("/").text
