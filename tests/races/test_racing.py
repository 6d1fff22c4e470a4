from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from games.races import standings, writer
from games.races.models import Entry, Phase
from games.realtime.models import Heartbeat
from games.records.models import Entry as RankingEntry
from games.solo import progress
from games.solo.models import Mode, Run
from tests.races.racing import (
    client_of,
    command,
    hosted,
    play,
    racer,
    run_of,
    run_out,
    screen_of,
    started,
)
from tests.site.audit import assert_games_replay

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
def test_a_racer_knows_only_the_lookahead(settings, lookahead):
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
    Run.objects.update(cells=[1024, 1024] + [0] * 14)
    screen = screen_of(series, "Sam")
    screen.move("left", "down", "right")
    assert (screen["version"], screen["state"]) == ("3", "playing")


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


def test_of_equal_scores_the_one_reached_first_wins(clock):
    series = started(hosted("Idle", "Second", "First"))
    for name in ("First", "Second"):
        play(series, name, "ldru" * 5)
        clock.shift(1)
    # A later move that scores nothing doesn't cost the lead.
    Run.objects.filter(pk=run_of(series, "First").pk).update(cells=[2] + [0] * 15)
    play(series, "First", "r")
    assert [row.name for row in standings.final(run_out(series))] == ["First", "Second", "Idle"]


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
    series = started(hosted(*"ABCDE"))
    for score, name in enumerate("ABCDE"):
        Run.objects.filter(pk=run_of(series, name).pk).update(score=score)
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


def test_a_race_feeds_no_best_score_or_ranking(player):
    series = hosted()
    writer.join(series.pk, player, "Ada")
    assert not play(started(series), "Ada").counts
    run_out(series)
    assert progress.best_score(player, Mode.CLASSIC) == 0
    assert not RankingEntry.objects.exists()
