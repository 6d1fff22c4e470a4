"""The server replays what was played offline, saves it once, and keeps every line of it."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.rules import runs
from games.solo import progress
from games.solo.models import Round, Run
from games.solo.modes import Mode, Slot
from games.solo.offline import lines, uploads
from games.solo.offline.upload_form import MOST_MOVES
from games.solo.play import history, writer
from tests.solo.offline.uploading import MIDDLE, OfflineGame, play_online
from tests.solo.playing import Screen, run_at

pytestmark = pytest.mark.django_db


def assert_is_stored(game, answer):
    """The run has the game's moves and board, and replays to them from any checkpoint."""
    run = Run.objects.get(pk=answer["run"])
    assert (run.moves, run.position, run.version) == (game.moves, game.position, answer["version"])
    steps = list(runs.replay(run.moves, run.terms, run.seed))
    assert steps[-1].after == history.position_after(run, run.moves_made) == game.position
    checkpoints = [each.position for each in run.checkpoints.order_by("moves_made")]
    assert checkpoints == [step.after for step in steps[199::200]]
    return run


def round_game(client, player, number):
    solution = Round.objects.get(number=number).solution
    return OfflineGame(client, Slot(Mode.ROUND, number), player=player).play(solution)


def test_a_whole_game_counts_for_the_record_and_has_a_replay_and_a_review(client, player):
    game = OfflineGame(client, player=player).circle()
    run = assert_is_stored(game, game.upload(moved_ago=3_600_000, started_ago=4_000_000))
    assert (run.ending, progress.best_score(player, Mode.CLASSIC)) == ("over", game.position.score)
    assert run.finished_at - run.started_at == timedelta(seconds=400)
    assert timezone.now() - run.finished_at >= timedelta(hours=1)
    assert run.seed != run.terms.browser_tiles.seed
    page = client.get(f"/classic/?run={run.pk}").text
    assert 'data-open="review"' in page
    assert "isn’t ranked" in page
    assert client.get(f"/replays/runs/{run.pk}/").status_code == 200


@pytest.mark.slow
def test_a_long_game_is_replayed_in_another_process(client, player):
    game = OfflineGame(client, Slot(Mode.SIX), player=player).circle(1000)
    assert assert_is_stored(game, game.upload()).checkpoints.count() == 5
    assert game.circle(300).upload(moves=game.moves[:-1] + "x")["refusal"] == "bad_upload"
    assert game.upload(cells=",".join("0" * 36))["refusal"] == "no_replay"


def test_uploads_that_are_repeated_or_overtaken_change_nothing(client, player):
    game = OfflineGame(client, Slot(Mode.EASY), player=player).circle(250)
    early = game.form()
    first = game.upload()
    assert game.upload() == first
    later = game.circle(200).undo().upload()
    assert client.post("/play/upload/", early).json() == later
    assert assert_is_stored(game, later) == Run.objects.get()


def test_of_two_uploads_at_once_one_is_told_to_try_again(client, player, monkeypatch):
    game, replay = OfflineGame(client, player=player).circle(5), lines.replay

    def overtaken(*arguments):
        monkeypatch.setattr(lines, "replay", replay)
        game.upload()
        return replay(*arguments)

    monkeypatch.setattr(lines, "replay", overtaken)
    assert client.post("/play/upload/", game.form()).status_code == 409
    assert assert_is_stored(game, game.upload()) == Run.objects.get()


def test_the_replay_holds_no_transaction(client, player, monkeypatch):
    depths, replay = [], lines.play_through
    monkeypatch.setattr(
        lines, "play_through", lambda *a: depths.append(len(connection.atomic_blocks)) or replay(*a)
    )
    OfflineGame(client, player=player).circle(5).upload()
    assert depths == [len(connection.atomic_blocks)]


def test_rounds_open_one_another_and_earn_the_stars_of_their_moves(client, player):
    first, second = round_game(client, player, 1), round_game(client, player, 2)
    assert second.upload() == {
        "refusal": "round_locked",
        "reason": "Round 2 opens when you clear the one before it.",
    }
    first.upload(stars=1, score=10**6)
    second.upload()
    assert progress.stars_by_round(player) == {1: 3, 2: 3}
    assert Run.objects.get(number=1).score == first.position.score


def test_a_round_ends_under_the_terms_that_the_browser_had(client, player, settings):
    game = round_game(client, player, 1)
    Round.objects.filter(number=1).update(goal_tile=2048, seed="another")
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "another key", []
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    assert assert_is_stored(game, game.upload()).stars == 3


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"moves": "llllllllllll"}, "no_replay"),
        ({"moves": "l" * (MOST_MOVES + 1)}, "upload_too_long"),
        ({"moves": "left"}, "bad_upload"),
        ({"kept": 1}, "no_replay"),
        ({"opening": "1024,1024" + ",0" * 14}, "no_replay"),
        ({"opening": "2,2" + ",0" * 23}, "no_replay"),
        ({"opening": ""}, "no_replay"),
        ({"seed": ""}, "no_replay"),
        ({"seed_after": 3}, "no_replay"),
        ({"seed": "f" * 32}, "no_replay"),
        ({"cells": "2048" + ",0" * 15}, "no_replay"),
        ({"deal": "made:up"}, "bad_deal"),
        ({"run_id": 987654}, "game_gone"),
        ({"revision": "-1"}, "bad_upload"),
        ({"game_id": "\0"}, "bad_upload"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_upload_is_refused_with_a_reason_and_saves_nothing(client, player, changes, refusal):
    answer = OfflineGame(client, player=player).circle(12).upload(**changes)
    assert answer["refusal"] == refusal
    assert answer["reason"].endswith(".")
    assert not Run.objects.exists()


def test_a_round_takes_no_tiles_from_the_browser_and_no_move_after_its_end(client, player):
    own_tiles = OfflineGame(client, Slot(Mode.ROUND, 1), player=player).with_own_tiles(after=0)
    assert own_tiles.circle().upload()["refusal"] == "no_replay"
    game = round_game(client, player, 1)
    steps = (runs.advance(game.position, way, game.terms, game.seed) for way in runs.Direction)
    extra = next(filter(None, steps))
    game.moves, game.position = game.moves + extra.direction[0], extra.after
    assert game.upload()["refusal"] == "no_replay"


def test_times_from_a_wrong_clock_stay_within_the_past_year(client, player):
    times = {"moved_ago": -(10**30), "started_ago": 10**30, "played_ms": 2**53}
    OfflineGame(client, player=player).circle().upload(**times)
    run = Run.objects.get()
    assert timedelta(milliseconds=run.played_ms) == timedelta(days=365)
    assert run.finished_at <= timezone.now() < run.started_at + timedelta(days=366)


def test_a_run_goes_on_offline_and_then_online_with_the_browsers_tiles(client, run):
    game = OfflineGame(client, run=run).with_own_tiles(after=20).circle(300)
    assert assert_is_stored(game, game.upload()) == run
    screen = Screen(client, "/easy/")
    assert len(screen["tiles"].split()) == 64
    screen.play(game.circle(10).moves[-10:])
    assert (screen.run.position, screen.run.counts) == (game.position, True)


def test_an_undo_goes_back_into_the_moves_made_online_and_costs_the_best_score(client, run):
    game = OfflineGame(client, run=run).undo().undo().play("ur")
    stored = assert_is_stored(game, game.upload(has_undo=""))
    assert (stored, stored.counts) == (run, False)


def test_moves_that_were_saved_without_a_reply_are_not_a_second_line(client, run):
    game = OfflineGame(client, run=run).with_own_tiles(after=20).circle(30)
    Screen(client, "/easy/").move(*runs.from_letters(game.moves[12:21]), token="abc")
    answer = game.upload(token="abc")
    assert (assert_is_stored(game, answer), answer["note"]) == (Run.objects.get(), "")


@pytest.mark.parametrize("is_offline_later", [True, False])
def test_both_lines_are_kept_and_the_one_played_last_is_resumed(client, run, is_offline_later):
    game = OfflineGame(client, run=run).with_own_tiles(after=20).circle(30)
    elsewhere = play_online(run, "ur")
    answer = game.upload(moved_ago=0 if is_offline_later else 60_000)
    offline = assert_is_stored(game, answer)
    assert "Both games are kept" in answer["note"]
    assert Run.objects.get(pk=run.pk).moves == elsewhere.moves
    assert Run.objects.set_aside().get() == (run if is_offline_later else offline)
    assert Run.objects.in_progress().get() == (offline if is_offline_later else run)

    assert assert_is_stored(game, game.circle().upload()) == offline
    assert Run.objects.on_record().get() == offline


def test_moves_that_an_outbox_has_set_aside_need_no_deal_and_take_no_slot(client, player):
    ticket = Screen(client, "/rounds/1/").fields["ticket"]
    game = OfflineGame(client, Slot(Mode.ROUND, 1), player=player).play("r")
    other = Screen(client, "/rounds/1/").play("u").run
    aside = assert_is_stored(game, game.upload(deal="", ticket=ticket, is_aside="true"))
    assert (Run.objects.in_progress().get(), Run.objects.set_aside().get()) == (other, aside)


@pytest.mark.parametrize("mode", ["race", Mode.FROM_HERE, "tutorial"])
def test_only_a_mode_that_plays_offline_takes_an_upload(client, run, mode):
    game = OfflineGame(client, run=run).circle(3)
    Run.objects.update(mode=mode)
    assert game.upload()["refusal"] == "bad_upload"


def test_a_run_that_went_further_along_the_same_line_is_left_as_it_is(client, run):
    game = OfflineGame(client, run=run).circle(4).give_up()
    further = play_online(run, game.moves[12:] + "ldru")
    assert game.upload()["run"] == str(run.pk)
    assert (Run.objects.get().moves, Run.objects.get().ending) == (further.moves, "")


def test_a_new_game_follows_one_that_was_given_up(client, player, run):
    assert OfflineGame(client, run=run).circle(3).give_up().upload()["note"] == ""
    assert OfflineGame(client, run.slot, player=player).circle(3).upload()["note"] == ""
    assert [each.ending for each in Run.objects.order_by("pk")] == ["left", ""]


def test_an_undo_after_the_end_goes_on_in_a_copy(client, player):
    game = OfflineGame(client, player=player).circle()
    finished = assert_is_stored(game, game.upload())
    answer = game.undo().upload(game_id="c" * 32, run_id=finished.pk)
    copy = assert_is_stored(game, answer)
    assert (copy.copied_from, copy.counts, copy.ending) == (finished.pk, False, "")
    assert progress.best_score(player, Mode.CLASSIC) == finished.score


def test_waiting_moves_can_end_a_run_that_is_set_aside_while_its_slot_is_taken(client, run):
    game = OfflineGame(client, run=run).circle()
    writer.set_aside(run)
    run_at(run.player, MIDDLE, Mode.EASY)
    run.kept_going = True
    writer.move(run, writer.steps_for(run, runs.from_letters(game.moves[12:])), timezone.now())
    assert Run.objects.on_record().get(is_set_aside=False) == run


def test_a_game_goes_only_to_whoever_played_it(client, player, rival, run):
    theirs = OfflineGame(client, player=player).circle(5)
    borrowed = OfflineGame(client, run=run).circle(5)
    client.force_login(rival, backend="django.contrib.auth.backends.ModelBackend")
    assert theirs.upload()["refusal"] == "other_player"
    assert borrowed.upload(player_id=rival.pk)["refusal"] == "game_gone"
    client.logout()
    assert client.post("/play/upload/", theirs.form()).status_code == 403
    assert list(Run.objects.all()) == [run]


def test_a_visitors_upload_makes_a_guest_unless_it_cannot_be_read():
    game = OfflineGame(Client()).circle(5)
    game.upload(moves="?")
    assert not Player.objects.exists()
    assert game.upload()["player"] == str(Player.objects.get(is_guest=True).pk)


def test_very_long_games_have_a_limit_of_their_own(client, player, monkeypatch):
    monkeypatch.setattr(uploads, "_LONG_MOVES", 5)
    replies = [
        client.post("/play/upload/", OfflineGame(client, player=player).circle(6).give_up().form())
        for _ in range(31)
    ]
    assert [reply.status_code for reply in replies] == [200] * 30 + [429]
    assert "run" in OfflineGame(client, player=player).circle(5).upload()


def test_copies_of_a_very_long_run_count_against_that_limit(client, run, monkeypatch):
    monkeypatch.setattr(uploads, "_LONG_MOVES", 5)
    OfflineGame(client, run=run).give_up().upload()
    copies = (OfflineGame(client, run=run).undo().give_up().form() for _ in range(31))
    statuses = [client.post("/play/upload/", copy).status_code for copy in copies]
    assert statuses == [200] * 30 + [429]
