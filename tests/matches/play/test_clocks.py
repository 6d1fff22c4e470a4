"""The rules of the clocks. Time stands still, and each test moves it on."""

import pytest
from django.db import connection

from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import start_match, start_practice
from games.realtime import clock as clock_module
from games.realtime import presence
from games.realtime.models import Connection, Heartbeat, Server
from games.realtime.process import this_process
from games.rules.refusals import Refused
from tests.matches.tables import (
    arrange,
    begin,
    do,
    in_both_games,
    play,
    refused,
    stored,
    take_turns,
)

clock = this_process().clock

pytestmark = pytest.mark.usefixtures("wait")


@pytest.fixture
def match(player, rival, game):
    """Both have acted, and seat 0 is on turn."""
    match = begin(player, rival, game=game, minutes=5)
    take_turns(match, 2)
    return match


def clocks(match):
    return list(writer.read(match.id).clocks_at(clock.now()))


def test_only_the_clock_of_the_player_on_turn_runs(match, wait):
    wait(7)
    assert clocks(match) == [293_000, 300_000]
    play(match, "end")
    wait(2.5)
    assert clocks(match) == [293_000, 297_500]


def test_the_clocks_start_once_both_have_the_match_open(player, rival, wait):
    match = start_match(player, rival, game="ex", first=0)
    do(match, changes.arrive, 0)
    wait(30)
    with refused("starts when both"):
        play(match, "end")
    do(match, changes.leave, 0)
    assert not do(match, changes.arrive, 1).is_running
    do(match, changes.arrive, 0)
    wait(44)
    assert not writer.end_if_overdue(match.id).is_over
    assert clocks(match) == [556_000, 600_000]


@pytest.mark.parametrize(("private", "seconds"), [(False, 45), (True, 300)])
def test_a_pairing_that_one_never_opens_lapses(player, rival, wait, private, seconds):
    match = start_match(player, rival, game="ex", private=private)
    do(match, changes.arrive, 0)
    wait(seconds - 0.001)
    assert not writer.end_if_overdue(match.id).is_over
    wait(0.001)
    state = writer.end_if_overdue(match.id)
    assert (state.result.reason, state.blamed, stored(match).reason) == ("lapsed", 1, "called_off")


def test_a_practice_match_waits_for_its_human(player, wait):
    match = start_practice(player, "easy", game="ex", first=1)
    wait(3600)
    assert not writer.end_if_overdue(match.id).is_bots_turn
    assert do(match, changes.arrive, 0).is_bots_turn
    assert clocks(match) == [600_000, 600_000]


def test_a_practice_match_is_never_called_off_for_slowness(player, wait):
    match = start_practice(player, "easy", game="ex", first=0)
    do(match, changes.arrive, 0)
    wait(599)
    assert writer.end_if_overdue(match.id).is_running
    assert stored(match).deadline == clock.now() + 1000


@pytest.mark.parametrize(("first", "left"), [(0, [598_000, 600_000]), (1, [600_000, 598_000])])
def test_a_practice_match_pauses_while_its_player_is_away(player, wait, first, left):
    match = start_practice(player, "easy", game="ex", first=first)
    do(match, changes.arrive, 0)
    wait(2)
    do(match, changes.leave, 0)
    wait(7 * 24 * 3600)
    paused = writer.end_if_overdue(match.id)
    assert (paused.is_paused, paused.is_bots_turn) == (True, False)
    assert stored(match).deadline == paused.paused_since + 14 * 24 * 3600_000
    assert clocks(match) == left
    assert do(match, changes.arrive, 0).is_running
    assert clocks(match) == left
    wait(1)
    assert play(match, "end").clocks[first] == 597_000


@in_both_games
@pytest.mark.parametrize("idle", [0, 1])
def test_no_action_within_45_seconds_of_a_first_turn_calls_the_match_off(
    player, rival, wait, game, idle
):
    match = begin(player, rival, game=game)
    if idle:
        wait(40)
        take_turns(match, 1)
    wait(44.999)
    assert not writer.end_if_overdue(match.id).is_over
    wait(0.001)
    assert writer.end_if_overdue(match.id).blamed == idle
    assert (stored(match).reason, match.winner) == ("called_off", None)
    assert [(seat.outcome, seat.score) for seat in match.seats.all()] == [("called_off", None)] * 2
    start_match(player, rival, game="ex")  # Both are free.


def test_one_action_is_enough_to_keep_a_match_on(player, rival, wait):
    match = begin(player, rival)
    play(match, "play energy1")
    wait(200)
    assert not writer.end_if_overdue(match.id).is_over


@in_both_games
def test_the_deadline_column_is_the_moment_of_the_timeout(match, wait):
    assert stored(match).deadline == clock.now() + 300_000
    wait(299.999)
    assert not writer.end_if_overdue(match.id).is_over
    wait(0.001)
    assert clocks(match) == [0, 300_000]
    writer.end_if_overdue(match.id)
    assert (stored(match).reason, match.winner, match.deadline) == ("timeout", 1, None)


@in_both_games
def test_an_action_at_the_instant_of_zero_is_too_late(match, wait):
    wait(300)
    with refused("over"):
        take_turns(match, 1)
    assert stored(match).actions.splitlines()[2:] == ["300000 0 timeout"]


def test_reduce_brings_the_opponents_deadline_forward(match, wait):
    arrange(match, hand=("reduce",), energy=3)
    play(match, "play reduce", "end")
    assert stored(match).deadline == clock.now() + 276_000


def test_the_win_can_be_claimed_a_minute_after_the_opponent_leaves(match, wait):
    with refused("gone for a minute"):
        do(match, changes.claim, 0)
    do(match, changes.leave, 1)
    wait(59.999)
    with refused("gone for a minute"):
        do(match, changes.claim, 0)
    wait(0.001)
    do(match, changes.claim, 0)
    assert (stored(match).reason, match.winner) == ("resigned", 0)


def test_coming_back_starts_the_minute_again(match, wait):
    do(match, changes.leave, 1)
    wait(50)
    do(match, changes.arrive, 1)
    do(match, changes.leave, 1)
    wait(50)
    with pytest.raises(Refused):
        do(match, changes.claim, 0)


def serve(wait, seconds):
    for _ in range(seconds):
        wait(1)
        clock.beat()


@in_both_games
def test_time_with_no_server_up_is_charged_to_nobody(match, wait):
    clock.beat()
    do(match, changes.leave, 1)
    serve(wait, 10)
    wait(3600)
    assert clock.is_stopped()
    assert not writer.end_if_overdue(match.id).is_over  # Even before the first beat.
    clock.beat()
    serve(wait, 5)
    assert clocks(match) == [285_000, 300_000]
    assert not Match.objects.filter(deadline__lte=clock.now()).exists()
    with refused("gone for a minute"):
        do(match, changes.claim, 0)


@pytest.mark.parametrize(("is_restart", "left"), [(True, 300_000), (False, 298_500)])
def test_a_quick_restart_is_an_outage_but_a_late_beat_is_not(match, wait, is_restart, left):
    clock.beat()
    wait(1.5)
    clock._last_beat_worked = not is_restart
    clock.beat()
    assert clocks(match) == [left, 300_000]


def test_an_action_after_the_last_beat_gains_no_time(match, wait):
    clock.beat()
    wait(0.4)
    play(match, "end")
    wait(30)
    clock.beat()
    assert clocks(match) == [299_600, 300_000]


def test_setting_the_servers_date_back_changes_no_clock(match, wait):
    clock.beat()
    serve(wait, 10)
    wait(-3600)
    clock.beat()
    serve(wait, 5)
    assert clocks(match) == [285_000, 300_000]


def test_a_server_that_was_down_alone_causes_no_outage(match, wait, monkeypatch):
    clock.beat()
    mine = clock._last
    serve(wait, 20)
    monkeypatch.setattr(clock, "_last", mine)
    assert clocks(match) == [280_000, 300_000]


def test_two_servers_that_return_together_count_the_outage_once(db, wait, monkeypatch):
    clock.beat()
    read_before_the_other_wrote = [clock_module._stored_beat()]
    wait(30)
    clock.beat()
    serve(wait, 1)
    read = clock_module._stored_beat
    monkeypatch.setattr(
        clock_module, "_stored_beat", lambda: (read_before_the_other_wrote or [read()]).pop()
    )
    clock.beat()
    assert Heartbeat.objects.get().downtime == 30_000


def test_a_seat_is_away_only_when_its_last_socket_has_gone(match, player):
    tabs = [this_process().presence.new_connection(player.pk, match.id) for _ in range(2)]
    for tab in tabs:
        presence.store(tab)
    presence.delete(Connection.objects.filter(pk=tabs[0].pk))
    assert writer.read(match.id).away_since[0] is None
    presence.delete(Connection.objects.filter(pk=tabs[1].pk))
    assert writer.read(match.id).away_since[0] == clock.now()


def test_the_sockets_of_a_killed_server_are_closed_by_another(match, player, wait):
    Server.objects.create(pk="other", seen_at=clock.now())
    presence.store(Connection("tab", "other", player.pk, match.id))
    this_process().presence.delete_rows_of_stopped_servers()
    assert writer.read(match.id).away_since[0] is None
    wait(11)
    this_process().presence.delete_rows_of_stopped_servers()
    assert writer.read(match.id).away_since[0] == clock.now() - 10_000, "Since the silence began."
    assert not Connection.objects.exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It imitates SQLite's write lock.")
def test_a_beat_that_waits_for_the_lock_after_an_outage_charges_nobody(db, wait):
    clock, waits = this_process().clock, [1.5]
    clock.beat()
    stopped_at = clock.now()
    wait(30)

    def wait_for_lock(execute, sql, *rest):
        if waits and not sql.startswith("SELECT"):
            wait(waits.pop())
        return execute(sql, *rest)

    with connection.execute_wrapper(wait_for_lock):
        clock.beat()
    assert (waits, clock.now()) == ([], stopped_at)
