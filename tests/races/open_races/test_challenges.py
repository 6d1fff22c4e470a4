"""“Challenge a friend”, from the end screen to the tally of a series."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.races import standings, writer
from games.races.models import Entry, Phase, Race
from games.records.rankings.standings import is_ranked
from games.solo.models import Run
from games.solo.play import from_here, history
from games.solo.play import writer as run_writer
from tests.races.open_races.challenging import (
    attempt,
    challenged,
    entry_of,
    finished,
    joined,
    keep_time,
    play,
    press,
    screen,
    table,
)
from tests.races.racing import client_of, download
from tests.solo.playing import LAST_MERGE, Screen, run_at

pytestmark = pytest.mark.django_db

BROWSER_TILES = {"format": 2, "browser_tiles": {"after": 9, "seed": "chosen"}}


def send(player, run):
    return client_of(player).post("/races/challenge/", {"run": run.pk}, follow=True)


def test_the_end_screen_of_a_win_leads_to_a_link_and_a_second_tap_to_the_same(player):
    run_at(player, LAST_MERGE)
    client = Client(enforce_csrf_checks=True)
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    game = Screen(client, "/classic/")
    assert "Challenge a friend" not in game.html
    game.move("left", csrfmiddlewaretoken=client.cookies["tiledeck_csrf"].value)
    assert (game["state"], "Challenge a friend" in game.html) == ("won", True)

    form = game.html.split('<form id="challenge"')[1].split("</form>")[0]
    fields = dict(re.findall(r'name="(\w+)" value="(\w+)"', form))
    pages = [client.post("/races/challenge/", fields, follow=True).text for _ in range(2)]
    link = f"http://testserver{Race.objects.get().get_absolute_url()}"
    assert all(f'id="race-link" href="{link}"' in page for page in pages)
    assert table(Race.objects.get()) == [(player.username, 2048)]


def test_only_a_finished_endless_run_of_ones_own_can_be_sent(player, rival):
    race = challenged(rival)
    raced = attempt(race, joined(race, "Bob", player), 8)
    assert send(player, entry_of(race, rival).run).status_code == 403
    assert send(player, raced).status_code == 400
    assert send(player, run_at(player, LAST_MERGE)).status_code == 400
    assert client_of(player).post("/races/challenge/", {"run": "x"}).status_code == 400
    assert Race.objects.count() == 1


def test_a_preview_names_the_sender_and_the_score_and_starts_nothing(player, client):
    race = writer.challenge(finished(player), "<Ann>")
    score = f"{entry_of(race, player).score:,}"
    page = client.get(race.get_absolute_url()).text
    assert f'"og:title" content="&lt;Ann&gt; scored {score}. Can you beat it?"' in page
    assert "data-cells" not in page
    assert (Player.objects.count(), Entry.objects.count()) == (1, 1)


@pytest.mark.parametrize("ending", ["", ".", "/).", "/"])
def test_a_link_opens_with_the_punctuation_of_a_message(player, client, ending):
    link = challenged(player).get_absolute_url().rstrip("/") + ending
    assert "Can you beat it?" in client.get(link, follow=True).text


@pytest.mark.parametrize("options", [{}, {"mode": "3x3"}, BROWSER_TILES])
def test_a_friend_who_makes_the_same_moves_gets_the_same_game(player, client, options):
    race = challenged(player, **options)
    sent = entry_of(race, player).run
    client.post(f"{race.get_absolute_url()}join/", {"name": "Bob"})
    game = Screen(client, race.get_absolute_url()).play(sent.moves)
    assert (game.run.position, game["state"]) == (sent.position, "over")
    assert not is_ranked(game.run)
    page = client.get(race.get_absolute_url()).text
    assert "You share the lead!" in page
    assert re.findall(r'<li[^>]* data-score="(\d+)"', page) == [str(sent.score)] * 2


def test_the_table_marks_guests_an_undo_and_tiles_from_the_browser(player):
    run = finished(player, **BROWSER_TILES)
    run.counts = False
    race = writer.challenge(run, "Ann")
    attempt(race, joined(race, "Bob"), 16)
    play(race, joined(race, "Cy"), score=8)
    joined(race, "Di")
    assert table(race) == [
        ("Ann", run.score, "undo", "browser_tiles"),
        ("Bob", 16, "guest"),
        ("Cy", 8, "playing", "guest"),
        ("Di", 0, "not_begun", "guest"),
    ]
    assert "with undo" in screen(race, player).html
    assert "with undo" in Client().get(race.get_absolute_url()).text


def test_a_racer_sees_the_score_to_beat_and_the_leaders_after_as_many_moves(player):
    race = challenged(player, seed="long")
    sent = entry_of(race, player).run
    game = screen(race, joined(race, "Bob"))
    assert sent.moves_made > 210, "The run goes on past a checkpoint."
    assert f'id="to-beat">{sent.score:,}<' in game.html
    for start, stop in [(0, 30), (30, 199), (199, 200), (200, 210)]:
        game.play(sent.moves[start:stop])
        score = history.position_after(sent, stop).score
        assert re.search(r'id="pace"[^>]* data-score="(\d+)"', game.html)[1] == str(score)


def test_there_is_one_attempt_whatever_the_racer_tries(player):
    race = challenged(player)
    bob = joined(race, "Bob")
    game, other_tab = screen(race, bob), screen(race, bob)
    game.play("ldru" * 5)
    assert game.post(do="restart").status_code == game.post(do="undo").status_code == 400
    writer.leave(race.series_id, bob)
    joined(race, "Bob", bob)
    assert screen(race, bob).move().status_code == 200
    score = bob.runs.get().score
    press(race, bob, "finish")
    assert game.move().status_code == other_tab.move().status_code == 400
    joined(race, "Robert", bob)
    assert 'id="board"' not in screen(race, bob).html
    assert (bob.runs.count(), table(race)[1]) == (1, ("Robert", score, "guest"))


def test_a_racer_who_finishes_without_a_move_gets_no_board_again(player):
    race = challenged(player)
    bob = joined(race, "Bob")
    game = screen(race, bob)
    press(race, bob, "finish")
    assert game.move().status_code == 400
    assert table(race)[1] == ("Bob", 0, "guest")


def test_a_challenge_closes_after_a_week_with_the_scores_as_they_stand(player, time_machine):
    race = challenged(player)
    bob, cy = joined(race, "Bob"), joined(race, "Cy")
    assert timedelta(days=6, hours=23) < race.closes_at - timezone.now() <= timedelta(days=7)
    play(race, bob, score=40)
    games = [screen(race, bob), screen(race, cy)]
    time_machine.move_to(race.closes_at - timedelta(hours=1))
    assert not writer.due().exists()
    time_machine.shift(timedelta(hours=1, seconds=1))
    assert [game.move().text for game in games] == ["Time is up."] * 2
    keep_time()
    race.refresh_from_db()
    assert (race.phase, table(race)[1:]) == (Phase.OVER, [("Bob", 40, "guest")])
    assert not Run.objects.exclude(deadline=None).exists()
    assert "You win!" in screen(race, player).html
    assert Client().get(race.get_absolute_url()).status_code == 410


def test_a_challenge_that_nobody_took_up_has_no_winner_and_cannot_be_sent_again(player):
    race = challenged(player)
    writer.close(race)
    page = send(player, entry_of(race, player).run).text
    assert "Nobody else played" in page
    assert "This game’s challenge has closed." in page


def test_a_racer_who_has_not_begun_is_not_shown_beside_the_board(player):
    race = challenged(player)
    joined(race, "Cyril")
    page = screen(race, joined(race, "Bob")).html
    assert re.findall(r"<bdi>(Ann|Bob|Cyril)</bdi>", page) == ["Ann", "Bob"]


def test_challenging_back_starts_one_next_race_and_the_series_keeps_the_tally(player):
    first = challenged(player)
    bob, cy = joined(first, "Bob"), joined(first, "Cy")
    assert press(first, player, "challenge-back").status_code == 409, "Nobody else has played."
    assert press(first, bob, "challenge-back").status_code == 409
    attempt(first, bob, 100_000)
    assert "Challenge back" in screen(first, bob).html
    addresses = {press(first, each, "challenge-back").url for each in (bob, bob, player)}
    second = first.series.latest_race()
    assert (addresses, second.number) == ({second.get_absolute_url()}, 2)
    assert second.seed != first.seed

    attempt(second, bob, 8)
    assert [(each.name, each.wins) for each in standings.totals(second)] == [("Bob", 1), ("Ann", 0)]
    assert press(second, bob, "challenge-back").status_code == 409
    attempt(second, player, 16)
    assert [(each.name, each.wins) for each in standings.totals(second)] == [("Bob", 1), ("Ann", 1)]
    assert 'data-points="100008"' in screen(second, player).html

    # The first race is still open for whoever hasn't played it.
    assert client_of(cy).get(first.series.get_absolute_url()).url == first.get_absolute_url()
    assert screen(first, cy).move().status_code == 200
    assert b'"Cy"' not in download(first.series), "Only results are downloaded."


def test_a_stranger_can_press_no_button(player, rival):
    race = challenged(player)
    buttons = ["finish", "challenge-back", "close", "again"]
    assert [press(race, rival, button).status_code for button in buttons] == [403] * 4
    assert press(race, joined(race, "Bob"), "close").status_code == 403


def test_a_removed_racer_cannot_move_and_comes_back_to_the_same_attempt(player):
    race = challenged(player)
    bob = joined(race, "Bob")
    game = screen(race, bob).play("ldru")
    racer_id = entry_of(race, bob).racer_id
    writer.remove(race.series_id, racer_id)
    assert (game.move().text, len(table(race))) == ("Time is up.", 1)
    writer.let_back_in(race.series_id, racer_id)
    assert game.move().status_code == 200
    assert entry_of(race, player).run.deadline is None


def test_the_table_marks_a_racer_who_had_copied_the_run_before_it_was_sent(player, rival):
    run = finished(player)
    from_here.start(run, 0, rival, timezone.now())
    run_writer.undo(run, timezone.now())
    race = writer.challenge(run, "Ann")
    attempt(race, joined(race, "Bob", rival), 16)
    assert table(race) == [("Ann", run.score), ("Bob", 16, "rehearsed")]
    assert "had played these tiles" in screen(race, player).html
