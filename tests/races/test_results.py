import csv
import io
import re

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from games.races import standings, writer
from games.races.models import Series
from tests.races.racing import (
    client_of,
    command,
    download,
    hosted,
    placings,
    play,
    raced,
    racer,
    run_of,
    run_out,
    screen_of,
    started,
)

pytestmark = pytest.mark.django_db

PASSWORD = "a long pass phrase"


def log_in(client):
    reply = client.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
    assert reply.status_code == 302


def test_racing_again_keeps_the_people_and_the_link_and_adds_up_points(player):
    series, host = hosted("Sam", "Kim", host=player, side=5), client_of(player)
    first = raced(series, Sam=100, Kim=40)
    for _double_click in range(2):
        command(host, series, do="again")
    second = raced(series, Sam=10, Kim=80)
    assert (second.number, second.side, second.seed != first.seed) == (2, 5, True)
    assert [total[2:] for total in standings.totals(second)] == [("Kim", 120, 1), ("Sam", 110, 1)]
    assert 'data-points="120"' in host.get(series.get_absolute_url()).text
    assert 'data-score="100"' in host.get(first.slot.url).text
    assert host.get(second.slot.url).url == series.get_absolute_url()
    assert Client().get(first.slot.url).status_code == 403
    run = run_of(series, "Kim")
    assert download(series).decode("utf-8-sig").splitlines()[-2:] == [
        f'2,1,"Kim",80,{run.largest_tile},{run.moves_made},120',
        f'2,2,"Sam",10,{run.largest_tile},{run.moves_made},110',
    ]


def test_the_last_results_stay_in_reach_until_the_next_start():
    series = hosted("Sam")
    results = raced(series, Sam=100).slot.url
    writer.race_again(series.pk)
    for person in (series.host, racer(series, "Sam").player):
        client = client_of(person)
        assert f'href="{results}"' in client.get(series.get_absolute_url()).text
        page = client.get(results).text
        assert ("results.csv" in page) == (person == series.host)


def test_a_racer_is_shown_their_own_score_and_replay_first():
    series = hosted("Sam", "Kim")
    raced(series, Sam=1000, Kim=2000)
    page = client_of(racer(series, "Sam").player).get(series.get_absolute_url()).text
    top = page.partition('class="podium"')[0]
    assert "You came 2nd of 2" in top
    assert "1,000 points" in top
    assert reverse("records:run_replay", args=[run_of(series, "Sam").pk]) in top


def test_the_csv_keeps_accents_and_holds_no_formula():
    plain = ["Zoë 李", 'a,"b"', "Anne-Marie"]
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "x;=1+1", 'x;" =1']
    series = hosted(*plain, *formulas)
    raced(series)
    content = download(series)
    assert content.startswith(b"\xef\xbb\xbf")
    text = content.decode("utf-8-sig")
    assert [line[2] for line in csv.reader(io.StringIO(text))][1:4] == plain
    for delimiter in ",;":
        cells = [
            cell for line in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in line
        ]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


def test_names_stay_text_on_every_page():
    name = '"><img src=x>{{0}}'
    series = hosted(name, "Kim")
    host, own = client_of(series.host), client_of(racer(series, name).player)
    pages = []
    for step in (str, started, lambda series: play(series, name), run_out):
        step(series)
        pages += [client.get(series.get_absolute_url()).text for client in (host, own)]
    pages.append(host.get(f"/replays/runs/{run_of(series, name).pk}/").text)
    for page in pages:
        assert "&lt;img src=x&gt;" in page
        assert "<img src=x>" not in page


def test_nothing_gives_away_the_tiles_of_a_race_that_is_on():
    series = started(hosted("Sam", "Kim"))
    run = play(series, "Sam")
    sam, kim = (client_of(racer(series, name).player) for name in ("Sam", "Kim"))
    replay = f"/replays/runs/{run.pk}/"
    for client in (sam, kim, client_of(series.host)):
        assert client.get(replay).status_code == 403
        assert client.get(replay, {"window": 0}).status_code == 403
        assert client.post(f"{replay}share/").status_code == 403
        assert run.seed not in client.get("/profile/export/").text
    assert sam.get("/profile/export/").json()["runs"][0]["seed"] is None
    assert replay not in sam.get("/profile/").text


def test_replays_open_at_the_end_to_the_host_and_the_racers_only(player, rival):
    series = hosted("Kim")
    writer.join(series.pk, player, "Speedy")
    run = play(started(series), "Speedy", "ldru" * 3)
    run_out(series)
    replay = f"/replays/runs/{run.pk}/"
    for viewer in (series.host, racer(series, "Kim").player):
        client = client_of(viewer)
        assert replay in client.get(series.get_absolute_url()).text
        page = client.get(replay).text
        assert "Speedy" in page
        assert "Ada" not in page
    assert Client().get(replay).status_code == 403
    assert client_of(rival).get(replay).status_code == 403


def test_a_race_is_in_the_history_and_the_export(player):
    series, client = hosted("Kim"), client_of(player)
    writer.join(series.pk, player, "Speedy")
    race = raced(series, Kim=8, Speedy=4)
    for show in ("all", "races"):
        page = client.get("/profile/", {"show": show}).text
        assert "Race: 2nd place" in page
        assert race.slot.url in page
    export = client.get("/profile/export/").json()
    (run,), (entry,) = export["runs"], export["races"]
    assert (run["mode"], run["seed"]) == ("race", race.seed)
    assert (entry["name"], entry["place"], entry["run"]) == ("Speedy", 2, run["id"])


def test_signing_up_in_mid_race_loses_nothing():
    series = started(hosted("Sam"))
    screen = screen_of(series, "Sam")
    screen.move()
    form = {"username": "Samuel", "password1": PASSWORD, "password2": PASSWORD}
    assert screen.client.post("/accounts/signup/", form | {"password": PASSWORD}).status_code == 302
    assert (screen.move().status_code, screen.run.player.username) == (200, "Samuel")


def test_logging_in_in_mid_race_moves_the_racer_and_the_hosting(player):
    guest = Player.objects.create_guest()
    series = hosted(host=guest)
    writer.join(series.pk, guest, "Sam")
    screen = screen_of(started(series), "Sam")
    screen.move()
    log_in(screen.client)
    assert screen.move().status_code == 200
    assert Series.objects.get().host == racer(series, "Sam").player == player


@pytest.mark.parametrize("ahead", ["Visitor", "Account"])
def test_logging_in_to_an_account_in_the_same_race_keeps_both_scores(player, ahead):
    series = hosted("Visitor")
    writer.join(series.pk, player, "Account")
    client = client_of(racer(started(series), "Visitor").player)
    play(series, "Visitor", "ldru" * 2)
    play(series, "Account", "ldru" * 2)
    best = play(series, ahead, "ldru" * 5)
    log_in(client)
    assert player.racers.get().name == ahead
    screen = screen_of(series, ahead)
    assert (screen.run, screen.move().status_code) == (best, 200)
    assert not player.runs.set_aside().exists()
    assert len(standings.final(run_out(series))) == player.runs.on_record().count() == 2


def test_a_deleted_player_leaves_a_result_with_no_name():
    series = hosted("Sam", "Kim")
    race = raced(series, Sam=100)
    page = series.get_absolute_url()
    assert "<bdi>Sam</bdi>" in client_of(series.host).get(page).text
    racer(series, "Sam").player.delete()
    assert placings(race)[0] == (1, "", 100)
    for text in (client_of(series.host).get(page).text, download(series).decode()):
        assert "Former player" in text
        assert not re.search(r"\bSam\b", text)


def test_a_race_goes_on_without_its_host_and_is_deleted_with_its_last_player():
    series = started(hosted("Sam", "Kim"))
    series.host.delete()
    racer(series, "Sam").player.delete()
    assert screen_of(series, "Kim").move().status_code == 200
    assert [row.name for row in standings.final(run_out(series))] == ["Kim"]
    assert Client().post(f"{series.get_absolute_url()}host/", {"do": "again"}).status_code == 403
    Player.objects.all().delete()
    assert not Series.objects.exists()
