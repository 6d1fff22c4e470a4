"""A guest signs up, or logs in to an account with progress of its own."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.rules import Direction
from games.solo import progress
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from games.solo.play import writer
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


def test_finished_lessons_stay_when_they_are_taken_again_and_at_a_log_in(client, guest, player):
    for _ in range(2):
        finished_run(guest, Slot("tutorial", 1))
    log_in(client)
    assert player.runs.filter(mode="tutorial").count() == 2


def test_a_move_that_is_overtaken_by_a_log_in_is_not_made_for_the_guest(client, guest, player):
    run = run_at(guest, PAIR)
    log_in(client)
    with pytest.raises(writer.Stale):
        writer.move(run, writer.steps_for(run, [Direction.LEFT]), timezone.now())


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_runs_in_progress_the_higher_score_resumes(client, guest, player, order):
    ahead, behind = [guest, player][::order]
    higher, lower = run_at(ahead, PAIR, score=900), run_at(behind, PAIR, score=100)
    log_in(client)
    assert Screen(client, "/classic/").run == higher
    assert player.runs.set_aside().get() == lower
    assert not player.runs.on_record().filter(mode=Mode.CLASSIC).exists()


def test_a_run_that_was_set_aside_changes_places_with_the_other(client, guest, player):
    lower, higher = run_at(guest, PAIR, score=100), run_at(player, PAIR, score=900)
    open_tab = Screen(client, "/classic/")
    log_in(client)
    assert "with 100 points is set aside" in client.get("/").text
    assert open_tab.move("left").status_code == 409
    assert open_tab.run == higher
    for _ in range(2):
        assert client.post(f"/play/resume/{lower.pk}/").url == "/classic/"
        assert player.runs.set_aside().get() == higher
    screen = Screen(client, "/classic/")
    screen.move("left")
    assert (screen.run, screen["score"]) == (lower, "104")


def test_only_its_player_resumes_a_run(client, player, rival):
    run = run_at(player, PAIR, is_set_aside=True)
    assert client.post(f"/play/resume/{run.pk}/").status_code == 403
    client.force_login(rival)
    assert client.post(f"/play/resume/{run.pk}/").status_code == 403
    assert player.runs.set_aside().get() == run


def test_a_second_unfinished_daily_is_no_rehearsal_for_the_first(client, guest, player):
    account = Client()
    account.force_login(player)
    attempt = Screen(account, "/daily/")
    attempt.move()
    guests = Screen(client, "/daily/")
    guests.move()
    log_in(client)
    practice = player.runs.set_aside().get(mode=Mode.PRACTICE)
    assert client.post(f"/play/resume/{practice.pk}/").url == f"/daily/{DAY}/"
    assert client.get(f"/daily/{DAY}/practice/?run={practice.pk}").status_code == 403
    assert guests.move(version=practice.version).status_code == 409
    assert guests.run == attempt.run
    attempt.finish()
    assert Screen(client, client.post(f"/play/resume/{practice.pk}/").url).run == practice
