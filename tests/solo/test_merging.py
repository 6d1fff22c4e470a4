"""A guest signs up, or logs in to an account with progress of its own."""

from datetime import UTC, date, datetime, timedelta

import pytest

from accounts.models import Player
from games.solo import progress
from games.solo.models import Mode, Round, Slot
from tests.solo.playing import Screen, finished_run, run_at

pytestmark = pytest.mark.django_db

DAY = date(2026, 12, 28)
PAIR = [2, 2] + [0] * 14


@pytest.fixture
def guest(client, time_machine):
    time_machine.move_to(datetime(2026, 12, 28, 9, tzinfo=UTC))
    Screen(client, "/rounds/1/").play(Round.objects.get(number=1).solution)
    return Player.objects.get(is_guest=True)


def log_in(client):
    client.post("/accounts/login/", {"username": "ada", "password": "a long pass phrase"})
    assert not Player.objects.filter(is_guest=True).exists()


def test_signing_up_keeps_everything(client, guest):
    password = "a long pass phrase"
    client.post(
        "/accounts/signup/", {"username": "Cy", "password1": password, "password2": password}
    )
    assert progress.stars_by_round(Player.objects.get(username="Cy")) == {1: 3}


def test_logging_in_keeps_the_best_of_both(client, guest, player, time_machine):
    Round.objects.filter(number=1).update(two_stars=14, three_stars=14)
    for number in (1, 2):
        finished_run(player, Slot(Mode.ROUND, number), Round.objects.get(number=number).solution)
    classic, easy = finished_run(guest), finished_run(player, Slot(Mode.EASY))
    finished_run(guest, Slot(Mode.DAILY, day=DAY))
    time_machine.shift(timedelta(1))
    finished_run(player, Slot(Mode.DAILY, day=DAY + timedelta(1)))

    log_in(client)

    assert progress.stars_by_round(player) == {1: 3, 2: 3}
    assert progress.best_score(player, Mode.CLASSIC) == classic.score
    assert progress.best_score(player, Mode.EASY) == easy.score
    assert client.get("/daily/").context["streak"] == 2


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_dailies_the_earlier_counts(client, guest, player, time_machine, order):
    attempts = []
    for who in [guest, player][::order]:
        attempts.append(finished_run(who, Slot(Mode.DAILY, day=DAY)))
        time_machine.shift(timedelta(hours=1))
    log_in(client)
    assert player.runs.get(day=DAY, counts=True) == attempts[0]
    assert player.runs.get(mode=Mode.PRACTICE) == attempts[1]


def test_an_unfinished_daily_does_not_cost_a_day_that_was_played(client, guest, player):
    Screen(client, "/daily/").move()
    played = finished_run(player, Slot(Mode.DAILY, day=DAY))
    log_in(client)
    assert Screen(client, "/daily/").run == played
    assert list(progress.stars_by_day(player)) == [DAY]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_runs_in_progress_the_higher_score_resumes(client, guest, player, order):
    ahead, behind = [guest, player][::order]
    higher, lower = run_at(ahead, PAIR, score=900), run_at(behind, PAIR, score=100)
    log_in(client)
    assert Screen(client, "/classic/").run == higher
    assert player.runs.on_record().get(mode=Mode.CLASSIC) == lower
