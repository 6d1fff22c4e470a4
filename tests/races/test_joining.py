import re
from datetime import timedelta

import pytest
import segno
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.races import codes, writer
from games.races.models import MOST_RACERS, Race, Racer, Series
from tests.races.racing import (
    client_of,
    command,
    download,
    hosted,
    page_of,
    placings,
    raced,
    racer,
    run_out,
    started,
)

pytestmark = pytest.mark.django_db


def join(series, name, client=None):
    return (client or Client()).post(f"{series.get_absolute_url()}join/", {"name": name})


def names(series):
    return list(series.racers.order_by("pk").values_list("name", flat=True))


def test_one_click_leads_a_visitor_to_the_hosts_page(client):
    assert "Host a race" in client.get("/races/").text
    assert not Player.objects.exists()
    page = client.post("/races/host/", follow=True).text
    race = Race.objects.get()
    link = f"http://testserver{race.series.get_absolute_url()}"
    assert (race.side, race.minutes, race.series.host.is_guest) == (4, 3, True)
    assert f'id="race-link" href="{link}"' in page
    drawn = segno.make(link, error="m", micro=False).svg_inline(omitsize=True)
    assert re.search(r' d="[^"]+"', drawn)[0] in page


@pytest.mark.parametrize("terms", [{"side": 3}, {"minutes": 2}, {"side": "x"}, {"minutes": "\0"}])
def test_a_size_or_length_that_is_not_offered_is_refused(client, terms):
    assert client.post("/races/host/", terms).status_code == 400
    assert not Series.objects.exists()


@pytest.mark.parametrize(
    ("host", "warns"),
    [
        *[(name, True) for name in ("localhost:8000", "127.0.0.1", "127.8.0.1", "[::1]:80")],
        *[(name, True) for name in ("0.0.0.0:8000", "class.localhost")],
        *[(name, False) for name in ("192.168.1.20:8000", "localhost.example.org")],
    ],
)
def test_the_host_is_told_when_nobody_else_can_reach_the_address(settings, player, host, warns):
    settings.ALLOWED_HOSTS, settings.TILEDECK_OWN_NAMES = ["*"], []
    page = client_of(player).get(hosted(host=player).get_absolute_url(), headers={"Host": host})
    assert ("--host 0.0.0.0" in page.text) == warns


def test_the_link_offers_a_name_and_creates_nothing(client):
    series = hosted()
    page = client.get(series.get_absolute_url()).text
    suggested = re.search(r'name="name" value="(\w+)"', page)[1]
    assert Player.objects.count() == 1
    assert join(series, suggested, client).url == series.get_absolute_url()
    assert f"You’re in, <bdi>{suggested}" in client.get(series.get_absolute_url()).text


def test_a_code_is_read_whatever_its_case_and_spacing(client):
    series = hosted()
    code, link = series.code, series.get_absolute_url()
    for typed in (code, code.lower(), f" {code[:3]} {code[3:]} ", "-".join(code)):
        assert client.get("/races/join/", {"code": typed}).url == link
    assert client.get(f"/races/{code.lower()}/").url == link
    assert client.get(f"/races/{series.key.upper()}/").url == link
    assert not set(codes.ALPHABET) & set("0OQ1IL2Z5S6G8BUV")


@pytest.mark.parametrize(
    "typed",
    [
        *("HT9\u00a0PKC\r\n", "\ufeffht9\u2013pkc\u200b", "“HT9PKC”.", "\uff28\uff34\uff19pkc"),
        "\u043d\u04429\u0440\u043a\u0441",  # From a Cyrillic keyboard.
        *("http://testserver/races/{key}/?watch", "Join us: testserver/races/ht9pkc"),
        *("Code: HT9PKC", "my code is h t 9 p k c!", "Código: HT9-PKC", "房间码HT9PKC。"),
        *("Rennen HT9PKC, Rennen 3", "HT9PKC rhythm", "<http://192.168.3.4:7749/RACES/HT9-PKC>."),
        *("testserver/races/join/?code=ht9%20pkc", "(https://testserver/races/{key}/results.csv)"),
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(client, typed):
    series = hosted()
    Series.objects.update(code="HT9PKC")
    found = client.get("/races/join/", {"code": typed.format(key=series.key)})
    assert found.url == series.get_absolute_url()


@pytest.mark.parametrize(
    "path",
    [
        *("/RACES/HT9PKC", "/Races/ht9pkc/", "/races/HT9-PKC", "/races/HT9%20PKC/"),
        *("/races/{key}", "/races/{key}/.", "/races/{key}/),", "/RACES/{key}/"),
    ],
)
def test_an_address_is_read_as_people_type_and_paste_it(client, path):
    series = hosted()
    Series.objects.update(code="HT9PKC")
    found = client.get(path.format(key=series.key), follow=True)
    assert found.redirect_chain[-1][0] == series.get_absolute_url()


@pytest.mark.parametrize("path", ["/races", "/RACES", "/Races/"])
def test_the_address_on_the_hosts_screen_is_read_in_any_case(client, path):
    assert client.get(path).url == "/races/"


def test_a_wrong_code_stays_in_its_field_to_be_corrected(client):
    assert 'value="ht9 &quot;pk"' in client.get("/races/join/", {"code": 'ht9 "pk'}).text
    assert 'value="HT9PK"' in client.get("/races/HT9PK/").text


def test_a_class_that_opens_the_link_together_is_offered_different_names(client):
    link = hosted("Otter").get_absolute_url()
    pages = [client.get(link).text for _ in range(30)]
    offered = {re.search(r'name="name" value="(\w+)"', page)[1] for page in pages}
    assert len(offered - {"Otter"}) == 30


@pytest.mark.parametrize("typed", ["", "CCCCCC", "\0" * 6, "é" * 6, "x" * 12, "C" * 5000])
def test_a_wrong_code_gets_a_clear_page(client, typed):
    response = client.get("/races/join/", {"code": typed})
    assert response.status_code == 404
    assert "No race has that code" in response.text


def test_a_guesser_is_stopped_and_the_class_at_their_address_is_not(settings, time_machine):
    settings.TILEDECK_LIMIT_FACTOR = 1
    time_machine.move_to(timezone.now(), tick=False)
    series, guesser = hosted(), Client()
    guesser.get("/races/")
    tries = [guesser.get("/races/CCCCCC/").status_code for _ in range(21)]
    assert tries == [404] * 20 + [429]
    assert guesser.get(f"/races/{series.code}/").status_code == 429
    assert Client().get(f"/races/{series.code}/").status_code == 302


@pytest.mark.sweep
@pytest.mark.slow
def test_a_class_of_200_at_one_address_gets_in_and_fills_the_race(settings, time_machine):
    settings.TILEDECK_LIMIT_FACTOR = 1
    time_machine.move_to(timezone.now(), tick=False)
    series, client = hosted(), Client()
    for _ in range(MOST_RACERS):
        client.cookies.clear()
        assert client.get(f"/races/{series.code}/").status_code == 302
        assert join(series, "Sam", client).status_code == 302
    assert len(set(names(series))) == MOST_RACERS
    late = join(series, "Late")
    assert (late.status_code, Player.objects.count()) == (403, MOST_RACERS + 1)
    assert "This race is full" in late.text

    # A script that drops its cookies uses up the address's codes, but not the link.
    client.cookies.clear()
    assert [client.get(f"/races/{series.code}/").status_code for _ in range(401)][-1] == 429
    writer.remove(series.pk, racer(series, "Sam").pk)
    assert join(series, "Late").status_code == 302


def test_equal_names_are_told_apart():
    series = hosted("Sam")
    for name in ("sam", " Sam ", "Sam (2)"):
        join(series, name)
    assert names(series) == ["Sam", "sam (2)", "Sam (3)", "Sam (4)"]


def test_joining_twice_only_renames(client):
    series = hosted()
    for name in ("Sam", "Sam", "Kim"):
        join(series, name, client)
        assert names(series) == [name]


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b", "a\0b", "x" * 31, "A deleted player", "zoe@example.org"]
)
def test_a_bad_name_is_explained_and_makes_no_guest(name):
    response = join(hosted(), name)
    assert (response.status_code, Player.objects.count()) == (400, 1)
    assert "errorlist" in response.text


def test_a_closed_door_keeps_out_only_newcomers(player):
    series, host = hosted("Sam", host=player), client_of(player)
    command(host, series, door="closed")
    assert "The door is closed" in Client().get(series.get_absolute_url()).text
    assert join(series, "Kim").status_code == 403
    assert client_of(racer(series, "Sam").player).get(series.get_absolute_url()).status_code == 200
    join(series, "Teacher", host)
    command(host, series, door="open")
    join(series, "Kim")
    assert names(series) == ["Sam", "Teacher", "Kim"]


def test_a_race_that_never_starts_lapses_after_a_day(player, time_machine):
    series = hosted("Sam", host=player)
    time_machine.move_to(timezone.now() + timedelta(hours=23, minutes=59))
    assert not writer.due().exists()
    time_machine.shift(timedelta(minutes=2))
    writer.advance(series.pk)
    for client in (Client(), client_of(player)):
        response = client.get(f"/races/{series.code}/", follow=True)
        assert response.status_code == 410
        assert "This race has lapsed" in response.text
    assert command(client_of(player), series, do="start").status_code == 410


def test_a_finished_series_takes_newcomers_for_a_day(time_machine):
    series = started(hosted("Sam"))
    run_out(series)
    assert join(series, "Kim").status_code == 302
    time_machine.move_to(timezone.now() + timedelta(hours=25))
    assert "This race is over" in join(series, "Lee").text


def test_a_racer_who_leaves_is_not_in_the_race_and_frees_their_name():
    series = hosted("Robin", "Kim")
    client_of(racer(series, "Robin").player).post(f"{series.get_absolute_url()}leave/")
    writer.remove(series.pk, racer(series, "Kim").pk)
    for name in ("Robin", "Kim"):
        join(series, name)
    assert placings(started(series).latest_race()) == [(1, "Robin", 0), (1, "Kim", 0)]


def test_a_name_that_is_in_the_series_table_stays_taken():
    series = hosted("Robin")
    raced(series, Robin=8)
    writer.leave(series.pk, racer(series, "Robin").player)
    join(series, "Robin")
    assert names(series) == ["Robin", "Robin (2)"]


def test_a_new_name_is_for_the_next_race():
    series = started(hosted("Sam"))
    sam = client_of(racer(series, "Sam").player)
    for name, step in (("Rude", run_out), ("Ruder", str)):
        join(series, name, sam)
        assert "Rude" not in page_of(series, series.host)
        step(series)
    assert b"Rude" not in download(series)
    first, second = series.latest_race(), raced(series)
    assert (placings(first), placings(second)) == ([(1, "Sam", 0)], [(1, "Ruder", 0)])


def test_changes_that_reach_every_page_are_limited_but_leaving_is_not(settings, time_machine):
    settings.TILEDECK_LIMIT_FACTOR = 1
    time_machine.move_to(timezone.now(), tick=False)
    series, sam = hosted(), Client()
    assert [join(series, f"Sam {n}", sam).status_code for n in range(11)] == [302] * 10 + [429]
    revisions = set()
    for _ in range(3):
        assert sam.post(f"{series.get_absolute_url()}leave/").status_code == 302
        revisions.add(Series.objects.get().revision)
    assert (len(revisions), series.racers.get().status) == (1, "left")

    host = client_of(series.host)
    replies = [command(host, series, door=door) for door in ["closed", "open"] * 31]
    assert [reply.status_code for reply in replies] == [204] * 60 + [429] * 2


def test_only_the_host_can_send_commands(client):
    series = hosted("Sam", "Kim")
    before = list(Race.objects.values()), list(Racer.objects.values())
    kim = racer(series, "Kim").pk
    for sender in (client, client_of(racer(series, "Sam").player)):
        for values in ({"do": "start"}, {"remove": kim}, {"door": "closed"}, {"side": 5}):
            assert command(sender, series, **values).status_code == 403
        assert sender.get(f"{series.get_absolute_url()}results.csv").status_code == 403
    assert before == (list(Race.objects.values()), list(Racer.objects.values()))


@pytest.mark.parametrize("values", [{}, {"do": "x"}, {"remove": "²"}, {"let_in": "9" * 30}])
def test_a_command_that_makes_no_sense_is_refused(player, values):
    assert command(client_of(player), hosted(host=player), **values).status_code == 400


def test_a_host_cannot_remove_a_racer_of_another_series(player):
    other = racer(hosted("Sam"), "Sam")
    command(client_of(player), hosted(host=player), remove=other.pk)
    other.refresh_from_db()
    assert other.status == "in"


def test_a_site_without_guests_asks_for_a_log_in(client, settings, player):
    settings.TILEDECK_GUESTS = False
    link = hosted(host=player).get_absolute_url()
    assert client.get(link).url == f"/accounts/login/?next={link}"
    assert client.post("/races/host/").url.startswith("/accounts/login/")
