"""Playing a published round, its results, and its removal."""

import pytest
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.solo import progress
from games.solo.models import PlayerRound, Round
from games.solo.play.writer import mark_coached
from games.solo.rounds.by_players import links, results, writer
from tests.matches.lobbies import client_of
from tests.solo.playing import Screen, finished_run
from tests.solo.rounds.by_players.making import SOLUTION, published

pytestmark = pytest.mark.django_db

SLOWER, LOSING = "ull", "ududud"


@pytest.fixture
def round_(player):
    return published(player)


def act(staff, action, round_):
    form = {"action": action, "_selected_action": round_.pk}
    return client_of(staff).post("/admin/solo/playerround/", form, follow=True)


def test_a_visitor_plays_it_and_earns_nothing_on_the_map(client, round_):
    screen = Screen(client, round_.play_url).play(SOLUTION)
    assert screen["stars"] == "3"
    assert f'href="{round_.get_absolute_url()}"' in screen.html
    assert progress.stars_by_round(screen.run.player) == {}


def test_the_results_are_for_its_maker_and_those_who_have_played(round_, player, rival):
    other = Player.objects.create_user("Onlooker")
    finished_run(rival, round_.slot, LOSING)
    pages = [client_of(each).get(round_.get_absolute_url()).text for each in (player, rival, other)]
    assert ['id="standings"' in page for page in pages] == [True, True, False]


def test_the_table_has_each_players_best_and_equal_results_share_a_place(round_, monkeypatch):
    lines = {
        "Lost": [LOSING],
        "Slow": [SLOWER],
        "Late": [LOSING, SOLUTION, SLOWER],
        "Ace": [SOLUTION],
    }
    players = {name: Player.objects.create_user(name) for name in lines}
    for name, attempts in lines.items():
        for letters in attempts:
            finished_run(players[name], round_.slot, letters)

    def rows(viewer):
        table = results.table_for(round_, viewer)
        return [(place, player.username, *rest) for place, player, *rest in table.results]

    everyone = [
        (1, "Ace", 3, 2, 1),
        (1, "Late", 3, 2, 3),
        (3, "Slow", 2, 3, 1),
        (None, "Lost", 0, 0, 1),
    ]
    assert rows(round_.maker) == everyone
    monkeypatch.setattr(results, "MOST_LISTED", 1)
    assert rows(players["Slow"]) == [everyone[0], everyone[2]]


def test_its_runs_have_a_replay_a_review_and_play_from_here(round_, rival):
    run, client = finished_run(rival, round_.slot, LOSING), client_of(rival)
    for path in (f"/replays/runs/{run.pk}/", f"/reviews/{run.pk}/"):
        assert round_.play_url in client.get(path).text
    page = client.post(f"/replays/runs/{run.pk}/play/", {"move": 1}, follow=True)
    assert "Two steps, from move 2" in page.text


def test_a_clear_with_the_coach_earns_one_star_in_the_table(round_, rival):
    screen = Screen(client_of(rival), round_.play_url).play(SOLUTION[:1])
    mark_coached(screen.run)
    screen.play(SOLUTION[1:])
    assert [result.stars for result in results.table_for(round_, rival).results] == [1]


def test_the_home_page_resumes_it_while_it_is_up(round_, rival):
    client = client_of(rival)
    Screen(client, round_.play_url).move("left")
    assert round_.play_url in client.get("/").text
    writer.take_down(PlayerRound.objects.all())
    assert round_.play_url not in client.get("/").text


def test_the_history_names_rounds_with_no_query_for_each(round_, rival):
    def history():
        with CaptureQueriesContext(connection) as queries:
            return client.get("/profile/?show=rounds").text, len(queries)

    client = client_of(rival)
    finished_run(rival, round_.slot, SOLUTION)
    history()
    _, queries = history()
    finished_run(rival, published(rival, name="").slot, SOLUTION)
    page, queries_now = history()
    assert "Two steps" in page
    assert "Player’s round" in page
    assert queries_now == queries


def test_its_number_opens_nothing(client, round_):
    Round.objects.all().delete()
    offline = f"/offline/board/?mode=player_round&number={round_.pk}"
    for path in (offline, f"/rounds/{round_.pk}/", f"/rounds/{round_.pk}/play/"):
        assert client.get(path).status_code == 404
    assert "16 16" not in client.get(f"/rounds/new/?from={round_.token}").text


def test_a_pasted_link_finds_its_round(round_):
    link = f"https://example.org{round_.play_url}"
    for text in (link, f"Try this: {link.upper()}.", f" {round_.token}\n"):
        assert links.token_in(text) == round_.token
    assert links.token_in(link[:-7]) == ""


def test_a_moderator_takes_it_down_and_puts_it_back(round_, rival):
    moderator = Player.objects.create_user("Mod", is_staff=True)
    moderator.user_permissions.add(Permission.objects.get(codename="change_playerround"))
    client, run = client_of(rival), finished_run(rival, round_.slot, SOLUTION)
    screen = Screen(client, round_.play_url)

    act(moderator, "take_down", round_)
    for path in (round_.get_absolute_url(), round_.play_url):
        page = client.get(path)
        assert (page.status_code, "was taken down" in page.text) == (410, True)
    for path in ("/profile/", f"/replays/runs/{run.pk}/"):
        assert round_.name not in client.get(path).text
    assert screen.move("left")["Tiledeck-Refusal"] == "no_such_board"

    act(moderator, "put_on_map", round_)
    act(moderator, "put_back", round_)
    assert client.get(round_.play_url).status_code == 200
    assert not Round.objects.filter(seed=round_.seed).exists()


def test_the_admin_puts_it_on_the_map_once(round_):
    boss = Player.objects.create_superuser("Boss")
    act(boss, "put_on_map", round_)
    assert "on the map already" in act(boss, "put_on_map", round_).text
    added = Round.objects.get(seed=round_.seed)
    assert (added.number, added.terms, added.solution) == (41, round_.terms, SOLUTION)


def test_only_its_maker_deletes_it_and_its_runs_stay(round_, player, rival):
    run, client = finished_run(rival, round_.slot, SOLUTION), client_of(rival)
    client.post(f"{round_.get_absolute_url()}delete/")
    assert PlayerRound.objects.exists()
    client_of(player).post(f"{round_.get_absolute_url()}delete/")
    for path in (round_.get_absolute_url(), run.slot.url):
        assert "There is no round at this link" in client.get(path).text
    assert client.get(f"/replays/runs/{run.pk}/").status_code == 200


def test_it_outlives_its_maker_without_their_words_until_its_last_player_goes(
    round_, player, rival
):
    published(player, name="Never played")
    finished_run(rival, round_.slot, SOLUTION)
    player.delete()
    assert list(PlayerRound.objects.values_list("pk", "name", "maker")) == [(round_.pk, "", None)]
    assert "a former player" in client_of(rival).get(round_.get_absolute_url()).text
    rival.delete()
    assert not PlayerRound.objects.exists()
