"""“Play from here” in a solo replay, review or solution."""

import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.records.models import ReplayLink, Review
from games.records.models.rankings import Entry
from games.rules import daily, runs
from games.solo import progress
from games.solo.models import Checkpoint, Round, Run
from games.solo.modes import Mode, Slot
from games.solo.play import from_here, history, lookahead, writer
from tests.races import racing
from tests.races.racing import client_of
from tests.realtime.working import do_next_job
from tests.records.replayed import boards_of, careless_run, cells_in, long_run, url
from tests.solo.playing import Screen, finished_run, run_at


def ask(client, source, move, token=""):
    path = url("play_from_here", token or source.pk)
    return client.post(path, {"move": move})


def begin(client, source, move, **fields):
    return Screen(client, ask(client, source, move, **fields).url)


def token_for(run):
    return ReplayLink.objects.create(run=run).token


def real_tiles(source, move):
    """The five tiles that came after this move, as `data-tiles` would name them."""
    tiles = [runs.tile_after(made, source.terms, source.seed) for made in range(move, move + 5)]
    return lookahead.as_text(tiles)


def cleared(player, number):
    return finished_run(player, Slot(Mode.ROUND, number), Round.objects.get(number=number).solution)


def todays_attempt(player):
    return finished_run(player, Slot(Mode.DAILY, day=daily.day_of(timezone.now())))


def test_it_goes_on_with_the_same_tiles_and_is_resumed_replayed_and_exported(player):
    client, source = client_of(player), careless_run(player)
    screen = begin(client, source, 40)
    assert screen.run.position == history.position_after(source, 40)
    assert "Classic, from move 41" in screen.html
    screen.play(source.moves[40:50])
    assert tuple(Screen(client_of(player), "/from-here/").run.cells) == boards_of(source)[50]
    assert "Unranked run, in progress" in client.get(url("profile")).text

    run = screen.finish().run
    assert cells_in(client.get(url("run_replay", run.pk), {"move": 9999})) == tuple(run.cells)
    assert Screen(client, "/from-here/").run == run
    assert "Classic, from move 41" in client.get(url("profile")).text
    exported = json.loads(client.get(url("export")).content)["runs"][-1]
    assert (exported["mode"], exported["counts"]) == ("from_here", False)
    assert exported["origin"]["moves_made"] == 40
    *_, last = runs.replay(exported["moves"], run.terms, exported["seed"])
    assert list(last.after.cells) == exported["cells"]


def test_a_ranked_game_gives_its_viewer_no_score_or_place(player, rival):
    source = long_run(player, 2500)
    screen = begin(client_of(rival), source, 2450)
    assert (screen["state"], screen.run.position.has_won) == ("playing", True)
    assert screen.run.checkpoints.count() == 12
    screen.move()
    writer.give_up(screen.run, timezone.now())
    assert progress.best_score(rival, Mode.EASY) == 0
    assert not Entry.objects.filter(player=rival).exists()
    assert Client().get(url("run_replay", screen.run.pk)).status_code == 403


def test_clearing_a_round_or_a_daily_earns_no_star_and_no_streak(player, rival, time_machine):
    source, attempt = cleared(player, 1), todays_attempt(player)
    client = client_of(rival)
    screen = begin(client, source, 2, token=token_for(source)).play(source.moves[2:])
    assert screen["state"] == "cleared"
    time_machine.move_to(daily.counts_until(attempt.day) + timedelta(minutes=1))
    screen = begin(client_of(rival), attempt, 1, token=token_for(attempt))
    assert screen["tiles"].startswith(real_tiles(attempt, 1))
    assert screen.finish().run.ending
    assert progress.stars_by_round(rival) == progress.stars_by_day(rival) == {}
    assert not Entry.objects.filter(player=rival).exists()


def test_undo_and_restart_go_back_as_far_as_the_moment(player):
    *_, source = (cleared(player, number) for number in (1, 2, 3))
    screen = begin(client_of(player), source, 2).play(source.moves[2:4])
    assert screen.post(do="undo").status_code == 200
    assert screen["moves"] == "3"
    screen.post(do="restart")
    assert screen.run.moves == source.moves[:2]
    assert screen.post(do="undo").status_code == 400

    first = screen.play(source.moves[2:]).run
    screen.post(do="restart")
    assert (screen["state"], screen["moves"], screen.run.stars) == ("playing", "2", 0)
    assert Run.objects.get(pk=first.pk).stars == source.stars


def test_earlier_runs_are_set_aside_or_ended_and_untouched_ones_dropped(player):
    client, source = client_of(player), careless_run(player)
    for move in range(from_here.MOST_SET_ASIDE + 1):
        begin(client, source, move).move()
    begin(client, source, 50)
    behind = begin(client, source, 60)
    own = player.runs.filter(mode=Mode.FROM_HERE).order_by("pk")
    assert [run.inherited for run in own.on_record()] == [0]
    assert [run.inherited for run in own.set_aside()] == [1, 2, 3]
    assert [run.inherited for run in own.in_progress()] == [60]
    assert client.get(url("run_replay", own.first().pk)).status_code == 200

    behind.move()
    resumed = own.set_aside().first()
    assert Screen(client, client.post(f"/play/resume/{resumed.pk}/").url).run == resumed
    assert behind.move().status_code == 409


def test_an_unplayed_run_leaves_nothing_when_another_is_resumed(player):
    client, source = client_of(player), careless_run(player)
    played = begin(client, source, 10)
    played.move()
    begin(client, source, 20)
    client.post(f"/play/resume/{played.run.pk}/")
    assert player.runs.get(mode=Mode.FROM_HERE) == played.run


def test_a_double_tap_makes_one_run_that_both_pages_can_play(player):
    client, source = client_of(player), careless_run(player)
    first, second = begin(client, source, 10), begin(client, source, 10)
    assert first.run == second.run == player.runs.get(mode=Mode.FROM_HERE)
    assert first.move().status_code == 200


def test_retry_keeps_every_finished_run_with_its_review_and_link(player):
    source = cleared(player, 1)
    screen = begin(client_of(player), source, 2).play(source.moves[2:])
    screen.post(do="restart")
    shared = screen.play(source.moves[2:]).run
    Review.objects.create(run=shared)
    link = ReplayLink.objects.create(run=shared)
    screen.post(do="restart")
    assert player.runs.filter(mode=Mode.FROM_HERE).on_record().count() == 2
    assert Review.objects.filter(run=shared).exists()
    assert Client().get(link.get_absolute_url()).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_no_move_is_replayed_and_no_checkpoint_loaded_inside_a_transaction(player, monkeypatch):
    source, now = long_run(player, 650), timezone.now()
    in_transaction = []

    def watched(function):
        def call(*args, **kwargs):
            in_transaction.append(connection.in_atomic_block)
            return function(*args, **kwargs)

        return call

    monkeypatch.setattr(runs, "advance", watched(runs.advance))
    monkeypatch.setattr(Checkpoint, "__init__", watched(Checkpoint.__init__))
    run = from_here.start(source, 640, player, now)
    assert writer.go_back(run, 630, now).checkpoints.count() == 3
    assert writer.undo(source, now).checkpoints.count() == 3
    assert set(in_transaction) == {False}


@pytest.mark.parametrize(
    "fields",
    [{}, {"is_set_aside": True}, {"cells": [2048, *[0] * 15]}],
    ids=["in progress", "set aside", "won and able to keep going"],
)
def test_an_unfinished_run_gives_nothing_away(player, fields):
    source = run_at(player, [2, *[0] * 15])
    Run.objects.update(**fields)
    for token in ("", token_for(source)):
        assert ask(client_of(player), source, 0, token=token).status_code == 403
    assert Run.objects.count() == 1


def test_a_run_that_goes_on_after_an_undo_can_no_longer_count(player):
    client, source = client_of(player), careless_run(player)
    copy = writer.undo(Run.objects.get(pk=source.pk), timezone.now())
    assert ask(client, copy, 5).status_code == 403
    seed = begin(client, source, 5).run.seed
    assert not Run.objects.filter(seed=seed, finished_at=None, counts=True).exists()
    assert seed not in client.get(url("export")).text


def test_a_daily_that_can_count_gets_new_tiles_and_stays_withheld(player, rival, time_machine):
    source = todays_attempt(player)
    screen = begin(client_of(player), source, 3)
    assert tuple(screen.run.cells) == boards_of(source)[3]
    assert screen.run.seed != source.seed
    assert real_tiles(source, 3) not in screen["tiles"]
    assert "The tiles from here on are new" in screen.html
    played = screen.finish().run
    assert boards_of(played)[:4] == boards_of(source)[:4]
    again = begin(client_of(player), played, 2).finish().run

    time_machine.move_to(daily.counts_until(source.day) - timedelta(minutes=1))
    for run in (source, played, again):
        link = ReplayLink.objects.create(run=run)
        assert client_of(rival).get(link.get_absolute_url()).status_code == 403
        assert ask(client_of(rival), run, 1, token=link.token).status_code == 403
    assert begin(client_of(player), source, 3).run.seed != source.seed
    assert not rival.runs.exists()


def test_a_locked_round_gets_new_tiles_even_through_another_such_run(player, rival):
    cleared(player, 1)
    source = cleared(player, 2)
    own = begin(client_of(player), source, 1)
    assert own["tiles"].startswith(real_tiles(source, 1))
    for shared in (source, own.play(source.moves[1:]).run):
        run = begin(client_of(rival), shared, 3, token=token_for(shared)).run
        assert run.seed != source.seed
        assert run.position == history.position_after(source, 3)
        assert len(run.terms.first_tiles) == 3
    assert source.seed not in client_of(player).get(url("export")).text


def test_a_race_opens_only_when_it_is_over(db):
    series = racing.started(racing.hosted("Ann", "Ben"))
    source = racing.play(series, "Ann")
    client = client_of(source.player)
    assert source.finished_at
    for token in ("", token_for(source)):
        assert ask(client, source, 3, token=token).status_code == 403
    racing.run_out(series)
    screen = begin(client, source, 3)
    assert screen["tiles"].startswith(real_tiles(source, 3))
    assert (screen.run.deadline, screen.finish()["state"]) == (None, "over")


def test_a_solution_is_played_from_once_it_is_open(player):
    client, round_ = client_of(player), Round.objects.get(number=1)
    path, last = url("play_from_solution", 1), len(round_.solution) - 1
    assert client.post(path, {"move": 0}).status_code == 403
    cleared(player, 1)
    assert client.post(path, {"move": last + 1}).status_code == 400
    screen = Screen(client, client.post(path, {"move": last}).url)
    assert screen.play(round_.solution[last:])["state"] == "cleared"


def test_bad_requests_start_nothing_and_make_no_guest(client, player):
    source = cleared(player, 1)
    token = token_for(source)
    assert ask(client, source, 1).status_code == 403
    assert ask(client, source, 1, token="0" * 32).status_code == 404
    for move in (-1, "x", "", source.moves_made, 10**30):
        assert ask(client, source, move, token=token).status_code == 400
    assert client.get("/from-here/").status_code == 403
    assert (Player.objects.count(), Run.objects.count()) == (1, 1)
    assert begin(client, source, 1, token=token).run.player.is_guest


def test_the_coach_leaves_out_the_copied_moves(player):
    source = careless_run(player)
    run = begin(client_of(player), source, 60).finish().run
    Review.ask_for(run)
    summary = do_next_job().summary
    assert (summary.start, len(summary.marks)) == (60, run.moves_made - 60)
