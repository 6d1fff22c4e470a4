from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from games.rules.runs import replay
from games.solo import progress
from games.solo.models import Checkpoint, Run
from games.solo.modes import Mode
from games.solo.play import history, writer
from games.solo.signals import run_finished
from tests.solo.playing import LAST_MERGE, Screen, run_at

pytestmark = pytest.mark.django_db


@pytest.fixture
def screen(client, player):
    client.force_login(player)
    return Screen(client, "/classic/")


@pytest.mark.parametrize(("path", "cells"), [("/classic/", 16), ("/easy/", 25)])
def test_a_visitor_becomes_a_guest_with_the_first_move(client, path, cells):
    screen = Screen(client, path)
    shown = [int(value) for value in screen["cells"].split(",")]
    assert (len(shown), shown.count(0)) == (cells, cells - 2)
    assert not Player.objects.exists()

    screen.move()

    assert screen.run.player.is_guest
    assert list(screen.run.terms.opening) == shown
    assert Screen(client, path)["cells"] == screen["cells"]


def test_one_ticket_never_gives_one_seed_twice(screen):
    fields, direction = screen.fields, screen["hint"]
    screen.move(direction)
    first = screen.run
    screen.post(do="restart")
    screen.move(direction, **fields)
    assert screen.run.terms == first.terms
    assert screen.run.seed != first.seed


def test_the_seed_stays_on_the_server(screen):
    screen.move()
    assert screen.run.seed not in screen.html + Screen(screen.client, "/classic/").html


def test_a_key_that_slides_nothing_is_no_move(client, player):
    run_at(player, [2, 4] + [0] * 14)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    assert screen.move("left", "up").status_code == 200
    assert (screen["version"], screen.run.moves) == ("0", "")


def test_each_size_has_its_own_run_on_any_device(screen, player):
    screen.move()
    easy = Screen(screen.client, "/easy/")
    easy.move()
    phone = Client()
    phone.force_login(player)
    assert Screen(phone, "/classic/")["cells"] == screen["cells"]
    assert Screen(phone, "/easy/")["cells"] == easy["cells"]


def test_a_whole_run_replays_to_its_stored_state_and_ends_once(screen):
    endings = []
    run_finished.connect(note := lambda run, **_: endings.append(run.pk))
    run = screen.finish().run
    run_finished.disconnect(note)
    *_, last = replay(run.moves, run.terms, run.seed)
    assert last.after == run.position
    assert (screen["state"], run.ending, endings) == ("over", "over", [run.pk])
    assert 'data-open="replay"' in screen.html
    assert 'data-open="review"' in screen.html


def test_the_best_score_rises_during_a_run_and_outlasts_it(client, player):
    run_at(player, [8, 8] + [0] * 14)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move("left")
    assert progress.best_score(player, Mode.CLASSIC) == 16
    screen.post(do="restart")
    assert (screen["score"], Run.objects.get().ending) == ("0", "left")
    assert progress.best_score(player, Mode.CLASSIC) == 16
    assert progress.best_score(player, Mode.EASY) == 0


def test_a_win_offers_to_keep_going_once(client, player):
    run_at(player, [1024, 1024] + [0] * 14)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move("left")
    assert (screen["state"], screen.run.finished_at) == ("won", None)
    screen.post(do="keep going")
    screen.move()
    assert screen["state"] == "playing"
    assert (screen.finish()["state"], screen.run.ending) == ("over", "won")


def test_2048_on_the_move_that_locks_the_board_is_a_win(client, player):
    run_at(player, LAST_MERGE)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move("left")
    assert (screen["state"], screen.run.ending) == ("won", "won")
    assert "You win" in screen.html
    assert "Keep going" not in screen.html


def test_undo_never_rerolls_and_stops_the_run_counting(client, player):
    run_at(player, [2, 2] + [0] * 14)
    client.force_login(player)
    screen = Screen(client, "/classic/").play("ldrdldrd")
    before, direction = screen["cells"], screen["hint"]
    screen.move(direction)
    after = screen["cells"]
    screen.post(do="undo")
    assert screen["cells"] == before
    screen.move(direction)
    assert screen["cells"] == after
    assert progress.best_score(player, Mode.CLASSIC) == 0 < screen.run.score


def test_undo_goes_back_through_checkpoints_to_the_opening(screen, monkeypatch):
    monkeypatch.setattr(Checkpoint, "EVERY", 3)
    boards = []
    for _ in range(7):
        boards.append(screen["cells"])
        screen.move()
    assert Checkpoint.objects.count() == 2
    while boards:
        screen.post(do="undo")
        assert screen["cells"] == boards.pop()
    assert (screen.run.moves, Checkpoint.objects.count()) == ("", 0)
    version = screen["version"]
    assert (screen.post(do="undo").status_code, screen["version"]) == (200, version)


def test_undo_after_the_end_leaves_the_finished_score_standing(screen, player, monkeypatch):
    monkeypatch.setattr(Checkpoint, "EVERY", 10)
    finished = screen.finish().run
    screen.post(do="undo")
    copy = screen.run
    assert (screen["state"], copy.moves, copy.counts) == ("playing", finished.moves[:-1], False)
    assert copy.checkpoints.count() == copy.moves_made // 10
    assert Run.objects.get(pk=finished.pk).moves == finished.moves
    assert progress.best_score(player, Mode.CLASSIC) == finished.score


def test_any_stretch_of_a_run_equals_a_replay_from_the_start(screen, monkeypatch):
    monkeypatch.setattr(Checkpoint, "EVERY", 10)
    run = screen.finish().run
    steps = list(replay(run.moves, run.terms, run.seed))
    for start in (0, 9, 10, 11, 25):
        assert history.steps_between(run, start, start + 7) == steps[start : start + 7]


def test_a_move_never_reads_the_earlier_moves(screen):
    screen.move()
    with CaptureQueriesContext(connection) as queries:
        screen.move()
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    assert any('"solo_run"."seed"' in sql for sql in reads)
    assert not any('"solo_run"."moves"' in sql for sql in reads)


def test_of_two_writers_that_loaded_one_version_the_second_is_refused(player):
    run = run_at(player, [2, 2] + [0] * 14)
    rival_copy = Run.objects.get()
    steps = writer.steps_for(run, ["left"])
    writer.move(run, steps, timezone.now())
    with pytest.raises(writer.Stale):
        writer.move(rival_copy, steps, timezone.now())
    assert Run.objects.get().moves == "l"


def test_undo_in_a_finished_run_yields_to_a_new_run_in_another_tab(client, screen):
    screen.finish()
    newer = Screen(client, "/classic/")
    newer.move()
    assert screen.post(do="undo").status_code == 409
    assert screen.run == newer.run


def test_keys_that_follow_the_first_2048_in_a_post_are_not_played(client, player):
    run_at(player, [1024, 1024] + [0] * 14)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    post = screen.fields | {"moves": "left,down,right", "token": "abc"}
    for _ in range(2):
        assert screen.post(**post).status_code == 200
        assert (screen["state"], screen.run.moves) == ("won", "l")


def test_a_move_from_the_board_that_shows_the_win_goes_on(client, player):
    run_at(player, [2048] + [0] * 15)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move("right", "down")
    assert (screen["state"], screen.run.moves) == ("playing", "rd")


def test_keep_going_twice_is_harmless(client, player):
    run_at(player, [2048] + [0] * 15)
    client.force_login(player)
    screen = Screen(client, "/classic/")
    for _ in range(2):
        assert (screen.post(do="keep going").status_code, screen["version"]) == (200, "1")


def test_each_end_that_is_undone_stays_whole(screen, monkeypatch):
    monkeypatch.setattr(Checkpoint, "EVERY", 10)
    finished = screen.finish().run
    for _ in range(3):
        screen.post(do="undo")
        assert screen.run.checkpoints.count() == (finished.moves_made - 1) // 10
        screen.play(finished.moves[-1])
    ends = Run.objects.on_record().order_by("pk")
    assert [run.moves for run in ends] == [finished.moves] * 4
    assert [run.counts for run in ends] == [True, False, False, False]


def test_a_limit_bounds_the_copies_that_undo_makes(screen, monkeypatch):
    monkeypatch.setattr(writer, "_COPY_LIMIT", replace(writer._COPY_LIMIT, count=1, seconds=10**10))
    last_move = screen.finish().run.moves[-1]
    screen.post(do="undo")
    screen.play(last_move)
    refusal = screen.post(do="undo")
    assert refusal.status_code == 429
    assert "gone back into finished games too often" in refusal.text
    assert Run.objects.count() == Run.objects.on_record().count() == 2


def test_an_undo_in_a_stale_tab_leaves_the_copy_that_is_being_played(screen):
    at_the_end = screen.finish().fields
    screen.post(do="undo")
    copy = screen.run
    assert screen.post(**at_the_end, do="undo").status_code == 409
    assert screen.run == copy


def test_the_time_runs_from_the_first_move_and_skips_long_pauses(screen, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    for pause in (timedelta(hours=1), timedelta(seconds=5), timedelta(days=2)):
        time_machine.shift(pause)
        screen.move()
    assert '<dd id="moves">3</dd><dt>Time</dt><dd id="time">1:05</dd>' in screen.html
    time_machine.shift(timedelta(seconds=20))
    again = Screen(screen.client, "/classic/")
    assert (again["played-ms"], again["runs-for-ms"]) == ("85000", "40000")
