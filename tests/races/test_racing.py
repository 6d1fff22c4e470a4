from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.races import standings, writer
from games.races.live.timekeeper import _series_due
from games.races.models import Entry, Phase, Status
from games.realtime.models import Heartbeat
from games.records.models import Entry as RankingEntry
from games.rules.board import Direction
from games.rules.refusals import Refused
from games.solo import progress
from games.solo.models import Run
from games.solo.modes import Mode
from games.solo.play import openings
from games.solo.play import writer as run_writer
from tests.races.racing import (
    HTMX,
    client_of,
    command,
    hosted,
    placings,
    play,
    racer,
    run_out,
    screen_of,
    set_scores,
    started,
)
from tests.support.audit import assert_games_replay

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


def order(series):
    return [row.name for row in standings.live(series.latest_race())]


def test_no_board_exists_until_the_countdown_ends(player, clock):
    series = hosted("Sam", "Kim", host=player)
    host, sam = client_of(player), client_of(racer(series, "Sam").player)
    command(host, series, side=5)
    command(host, series, do="start")
    clock.shift(2.9)
    command(host, series, do="start")
    writer.advance(series.pk)
    assert not Run.objects.exists()
    assert "data-cells" not in sam.get(series.get_absolute_url()).text
    assert command(host, series, minutes=10).status_code == 409
    clock.shift(0.2)
    writer.advance(series.pk)
    one, other = screen_of(series, "Sam"), screen_of(series, "Kim")
    assert (one["cells"], one["tiles"]) == (other["cells"], other["tiles"])
    assert len(one["cells"].split(",")) == 25


def test_a_race_needs_a_racer(player):
    assert command(client_of(player), hosted(host=player), do="start").status_code == 409


@pytest.mark.parametrize("lookahead", [8, 2, 0])
def test_a_racers_page_holds_no_more_coming_tiles_than_the_lookahead(settings, lookahead):
    settings.TILEDECK_LOOKAHEAD = lookahead
    series = started(hosted("Sam"))
    screen = screen_of(series, "Sam")
    assert len(screen["tiles"].split()) == lookahead
    assert series.latest_race().seed not in screen.html
    for status, values in ((200, {}), (409, {"version": 0})):
        assert screen.move(**values).status_code == status
        assert len(screen["tiles"].split()) == lookahead


def test_there_is_no_undo_hint_or_restart():
    screen = screen_of(started(hosted("Sam")), "Sam")
    assert not any(f'id="{tool}"' in screen.html for tool in ("undo", "hint", "restart"))
    screen.move()
    assert [screen.post(do=verb).status_code for verb in ("undo", "restart")] == [400, 400]
    assert (screen.run.moves_made, screen.run.ending) == (1, "")


def test_play_does_not_stop_at_2048():
    series = started(hosted("Sam"))
    version = play(series, "Sam", "ldru").version
    Run.objects.update(cells=[1024, 1024] + [0] * 14)
    screen = screen_of(series, "Sam")
    screen.move("left", "down", "right")
    assert (screen["version"], screen["state"]) == (str(version + 3), "playing")


def test_a_move_counts_for_two_seconds_after_the_end(clock):
    series = started(hosted("Sam", minutes=1))
    screen = screen_of(series, "Sam")
    clock.shift(61.9)
    assert not writer.due().exists()
    assert screen.move().status_code == 200
    clock.shift(0.2)
    for _before_and_after_the_timekeeper in range(2):
        refused = screen.move()
        assert (refused.status_code, refused.text) == (400, "Time is up.")
        writer.advance(series.pk)
    assert (screen.run.moves_made, screen.run.ending) == (1, "time_up")


def test_an_outage_is_charged_to_nobody(clock):
    series = started(hosted("Sam", minutes=1))
    screen = screen_of(series, "Sam")
    Heartbeat.objects.create(pk=1, beat_at=int(timezone.now().timestamp() * 1000))
    clock.shift(timedelta(minutes=30))
    assert not writer.due().exists()
    assert screen.move().status_code == 200


def test_a_late_joiner_has_the_same_tiles_and_the_time_that_is_left(clock):
    series = started(hosted("Sam"))
    clock.shift(100)
    writer.join(series.pk, Player.objects.create_guest(), "Late")
    sam, late = play(series, "Sam", "ldru" * 3), play(series, "Late", "ldru" * 3)
    assert (late.cells, late.deadline) == (sam.cells, sam.deadline)


def test_the_race_ends_early_and_once_when_all_have_locked(clock):
    series = started(hosted("Sam", "Kim"))
    locked = play(series, "Sam")
    assert "Your board is locked" in screen_of(series, "Sam").html
    assert not writer.due().exists()
    play(series, "Kim")
    writer.advance(series.pk)
    ended = series.latest_race()
    clock.shift(1000)
    writer.advance(series.pk)
    assert (ended.phase, series.latest_race().ended_at) == (Phase.OVER, ended.ended_at)
    assert Entry.objects.get(run=locked).score == locked.score > 0
    assert_games_replay()


def test_a_removed_racer_is_out_until_let_back_in(player):
    series, host = started(hosted("Sam", "Kim", host=player)), client_of(player)
    screen, sam = screen_of(series, "Sam"), racer(series, "Sam")
    screen.move()
    command(host, series, remove=sam.pk)
    assert order(series) == ["Kim"]
    assert screen.move().status_code == 400
    assert "You are out of this race" in screen.client.get(series.get_absolute_url()).text
    assert screen.client.post(f"{series.get_absolute_url()}join/", {"name": "X"}).status_code == 403
    command(host, series, let_in=sam.pk)
    assert (screen.move().status_code, screen["version"]) == (200, "2")
    command(host, series, remove=sam.pk)
    assert [row.name for row in standings.final(run_out(series))] == ["Kim"]
    assert not Run.objects.filter(finished_at=None).exists()


def test_a_racer_sees_their_place_and_their_nearest_rivals():
    series = set_scores(started(hosted(*"ABCDE")), A=0, B=1, C=2, D=3, E=4)
    for name, place, near in (("A", "5th", "ABC"), ("C", "3rd", "BCD"), ("E", "1st", "CDE")):
        page = screen_of(series, name).html
        assert f"{place} <small>of 5" in page
        assert "".join(each for each in "ABCDE" if f"<bdi>{each}</bdi>" in page) == near


def test_one_player_can_be_in_two_races(player):
    both = [hosted(), hosted()]
    for series in both:
        writer.join(series.pk, player, "Ada")
        assert screen_of(started(series), "Ada").move().status_code == 200
    assert player.runs.in_progress().count() == 2


def test_a_race_counts_for_no_best_score_or_ranking(player):
    series = hosted()
    writer.join(series.pk, player, "Ada")
    assert not play(started(series), "Ada").counts
    run_out(series)
    assert progress.best_score(player, Mode.CLASSIC) == 0
    assert not RankingEntry.objects.exists()


def test_a_run_exists_from_its_first_move():
    series = started(hosted("Sam", "Absent"))
    screen = screen_of(series, "Sam")
    assert not Run.objects.exists()
    assert screen.move().status_code == 200
    assert Run.objects.get().race_entry.name == "Sam"
    for _ in range(3):
        run_out(series)
        writer.race_again(series.pk)
        started(series)
    assert Run.objects.count() == 1


def test_a_boards_ticket_begins_one_run_and_only_while_its_race_is_on(rival):
    series = started(hosted("Sam", "Kim", "Lee"))
    sam, kim, lee = (screen_of(series, name) for name in ("Sam", "Kim", "Lee"))
    post = sam.fields | {"moves": "left,down"}
    for stranger in (Client(), client_of(rival)):
        assert stranger.post("/play/", post, headers=HTMX).status_code == 403

    locked = play(series, "Sam")
    assert sam.move().status_code == 409
    writer.remove(series.pk, racer(series, "Lee").pk)
    assert lee.move().text == "Time is up."
    run_out(series)
    writer.race_again(series.pk)
    started(series)
    assert kim.move().text == "Time is up."
    assert list(Run.objects.all()) == [locked]


def test_a_first_move_saves_nothing_if_the_race_ends_while_it_is_handled():
    series = started(hosted("Sam"))
    run = openings.fresh_run(series.latest_race().slot, racer(series, "Sam").player, timezone.now())
    run_out(series)
    with pytest.raises(Refused):
        run_writer.move(run, run_writer.steps_for(run, Direction), timezone.now())
    assert not Run.objects.exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It imitates an older SQLite.")
def test_a_race_needs_no_ids_from_a_bulk_insert(monkeypatch):
    """SQLite gives them only from 3.35."""
    for feature in ("can_return_columns_from_insert", "can_return_rows_from_bulk_insert"):
        monkeypatch.setattr(type(connection.features), feature, False)
    monkeypatch.delitem(vars(connection.features), "can_return_columns_from_insert", raising=False)
    series = started(hosted("Sam", "Kim"))
    run = play(series, "Kim")
    assert placings(run_out(series)) == [(1, "Kim", run.score), (2, "Sam", 0)]


def test_a_racer_who_leaves_in_mid_race_keeps_their_score_and_can_come_back():
    series = set_scores(started(hosted("Sam", "Kim")), Sam=40)
    screen, link = screen_of(series, "Sam"), series.get_absolute_url()
    assert 'form="leave"' in screen.html
    assert screen.client.post(f"{link}leave/").url == "/races/"
    assert screen.move().status_code == 400
    assert placings(series.latest_race())[0] == (1, "Sam", 40)
    writer.set_door(series.pk, False)
    screen.client.post(f"{link}join/", {"name": "Sam"})
    assert screen.move().status_code == 200


def test_a_race_does_not_wait_for_a_racer_who_has_left():
    series = started(hosted("Sam", "Kim"))
    play(series, "Sam")
    writer.leave(series.pk, racer(series, "Kim").player)
    assert writer.due().exists()


def test_the_timekeeper_finds_a_race_once_nobody_in_it_can_move():
    series = started(hosted("Sam", "Kim", "Lee"))
    play(series, "Sam")
    series.racers.filter(name="Lee").update(status=Status.LEFT)
    assert _series_due(0) == []
    play(series, "Kim", "ldru")
    assert _series_due(0) == []
    play(series, "Kim")
    assert _series_due(0) == [series.pk]


def test_a_tab_still_at_the_opening_is_shown_the_board_that_locked_in_another():
    series = started(hosted("Sam", "Kim"))
    behind = screen_of(series, "Sam")
    locked = play(series, "Sam")
    latest = behind.client.get("/play/latest/", behind.fields, headers=HTMX)
    assert "Your board is locked" in latest.text
    assert behind.move().status_code == 409
    assert behind.run == locked
