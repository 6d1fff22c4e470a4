"""What the server tells a browser whose moves have waited, or whose page has fallen behind."""

from datetime import UTC, date, datetime

import pytest
from django.test import Client

from accounts.models import Player
from accounts.security.limits import Limit
from games.solo import progress
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import writer
from tests.accounts.helpers import PASSWORD
from tests.solo.playing import LAST_MERGE, Screen, finished_run

pytestmark = pytest.mark.django_db

MONDAY = date(2027, 1, 4)
CIRCLES = ["left", "down", "right", "up"] * 16


@pytest.fixture
def screen(client, player):
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move()
    return screen


def verdict(response):
    return response.status_code, response.get("Tiledeck-Refusal")


def latest(screen):
    return screen.client.get("/play/latest/", screen.fields, headers={"HX-Request": "true"})


def test_the_games_own_refusals_are_marked(screen):
    assert verdict(screen.post(do="keep going")) == (400, "no_win")
    assert verdict(screen.move(run="", ticket="forged")) == (400, "bad_ticket")
    Run.objects.all().delete()
    assert verdict(screen.move()) == (403, "not_yours")


def test_errors_that_may_pass_are_not_marked(screen):
    emptied = screen.client.post("/play/", headers={"HX-Request": "true"})
    assert verdict(emptied) == (400, None)
    screen.client.logout()
    assert verdict(screen.move()) == (403, None)


def test_a_limit_is_final_for_a_command_but_not_for_moves(screen, monkeypatch):
    def spend_too_much(*args):
        limit = Limit("changes", count=1, seconds=60)
        limit.spend("player")
        limit.spend("player")

    monkeypatch.setattr(writer, "undo", spend_too_much)
    monkeypatch.setattr(writer, "move", spend_too_much)
    assert verdict(screen.post(do="undo")) == (429, "limit_reached")
    assert verdict(screen.move()) == (429, None)


def test_one_players_moves_are_not_played_for_the_next(screen, player, rival):
    fresh = Screen(screen.client, "/easy/")
    assert f'data-player="{player.pk}"' in fresh.html
    screen.client.force_login(rival)
    assert verdict(screen.move()) == (403, "other_player")
    assert verdict(fresh.move(player=player.pk)) == (403, "other_player")
    screen.client.logout()
    assert verdict(fresh.move(player=player.pk)) == (403, None)
    screen.client.force_login(player)
    assert fresh.move(player=player.pk).status_code == 200
    assert not rival.runs.exists()


def test_a_guests_moves_follow_them_into_their_account(client, player):
    begun = Screen(client, "/classic/")
    begun.move()
    fresh, guest = Screen(client, "/easy/"), Player.objects.get(is_guest=True)
    client.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
    for screen in (begun, fresh):
        assert screen.move(player=guest.pk).status_code == 200
    assert sorted(player.runs.values_list("moves_made", flat=True)) == [1, 2]


def test_first_moves_that_another_page_has_sent_start_no_second_attempt(
    client, player, time_machine
):
    time_machine.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    client.force_login(player)
    hidden, other = (Screen(client, Slot(Mode.ROUND, 1).url) for _ in range(2))
    first = hidden["hint"]
    other.move(first, token="hidden", waited="1")
    other.finish()
    time_machine.shift(60)
    assert hidden.move(first, token="hidden", waited="1").status_code == 409
    assert player.runs.count() == 1
    # On a board that was dealt afterwards, the same move is a new attempt.
    assert hidden.move(first, token="later", waited="1").status_code == 200


def test_a_new_guest_does_not_inherit_a_deleted_players_moves(client, player):
    Screen(client, "/classic/").move()
    player_id = player.pk
    player.delete()
    assert verdict(Screen(client, "/easy/").move(player=player_id)) == (403, "not_yours")


@pytest.mark.parametrize(("hour", "days"), [(1, [MONDAY]), (3, [])])
def test_a_daily_that_waited_over_midnight_counts_until_two(
    client, player, time_machine, hour, days
):
    time_machine.move_to(datetime(2027, 1, 4, 23, 50, tzinfo=UTC))
    client.force_login(player)
    screen = Screen(client, "/daily/")
    time_machine.move_to(datetime(2027, 1, 5, hour, tzinfo=UTC))
    assert verdict(screen.move(*CIRCLES)) == (200, "day_over")
    screen.move(*CIRCLES, waited="1")
    assert (screen.run.day, bool(screen.run.ending)) == (MONDAY, True)
    assert list(progress.stars_by_day(player)) == days


def test_a_tab_with_a_guests_second_attempt_is_sent_the_accounts_attempt(client, player):
    account = Client()
    account.force_login(player)
    attempt, guests = Screen(account, "/daily/"), Screen(client, "/daily/")
    attempt.move()
    guests.move()
    client.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
    assert guests.move().status_code == 409
    assert guests.run == attempt.run
    assert "the one that counts" in guests.html


@pytest.mark.parametrize("ends", [False, True])
def test_moves_that_waited_join_a_run_that_was_set_aside(client, player, ends):
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move()
    if ends:
        Run.objects.update(cells=list(LAST_MERGE))
    run, fields = screen.run, screen.fields
    writer.set_aside(run)
    moves = ["left"] if ends else CIRCLES[:8]
    for status in (200, 409):
        assert screen.move(*moves, **fields, waited="1").status_code == status
    saved = Run.objects.get()
    assert 1 < saved.moves_made <= 1 + len(moves)
    assert (bool(saved.ending), saved.is_set_aside) == (ends, not ends)


def test_a_page_gets_the_latest_board_only_if_it_is_behind(screen):
    fresh, other = Screen(screen.client, "/easy/"), Screen(screen.client, "/classic/")
    assert [latest(tab).status_code for tab in (fresh, other)] == [204, 204]
    screen.move()
    Screen(screen.client, "/easy/").move()
    before = list(Run.objects.values())
    assert [latest(tab)["Tiledeck-Board"] for tab in (fresh, other)] == ["1", "2"]
    assert list(Run.objects.values()) == before


def test_a_fresh_daily_catches_up_with_an_attempt_finished_elsewhere(client, player, time_machine):
    time_machine.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    client.force_login(player)
    screen = Screen(client, "/daily/")
    attempt = finished_run(player, Slot(Mode.DAILY, day=MONDAY))
    assert latest(screen)["Tiledeck-Board"] == str(attempt.version)


def test_nobody_else_gets_a_runs_latest_board(screen, rival):
    screen.client.force_login(rival)
    stale = screen.client.get("/play/latest/", screen.fields | {"version": 0})
    assert (stale.status_code, stale.text) == (204, "")
