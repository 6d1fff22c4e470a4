"""The best known solution of a daily, and the picture in its shared line."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.coach.rounds.prover import shortest_clear, stars_for
from games.rules import daily
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from games.solo.daily import solutions
from games.solo.daily.picture import picture_of
from games.solo.models import DailySolution, Weekday
from games.solo.models import solutions as job_module
from games.solo.modes import Mode, Slot
from games.solo.play import openings
from tests.realtime.working import do_next_job
from tests.records.replayed import cells_in
from tests.solo.playing import Screen, finished_run

OPENING = (4, 4, 8, 16, *[0] * 12)
BEST, SLOWER, LOST = "lll", "dlll", "dudu"
PAST = date(2020, 1, 6)
TERMS = Terms(4, Goal(GoalKind.TILE, tile=32), 4, 1, 2, OPENING, (NewTile(11, 2),) * 4)
"""Three slides to the left make the 32, and nothing makes it sooner."""


@pytest.fixture(autouse=True)
def _short_dailies(db, client, player):
    Weekday.objects.update(**Weekday.fields_for(TERMS))
    client.force_login(player)


def best_for(run):
    return solutions.best_known(run, timezone.now())


def practised(player, letters, day=PAST):
    return finished_run(player, Slot(Mode.PRACTICE, day=day), letters)


def test_the_search_finds_the_shortest_clear_or_none():
    found = shortest_clear(TERMS, "seed")
    assert (len(found), stars_for(found, TERMS, "seed")) == (3, 2)
    assert shortest_clear(replace(TERMS, limit=2), "seed") == ""


@pytest.mark.parametrize("path", ["/daily/", f"/daily/{PAST}/"])
@pytest.mark.parametrize(
    ("letters", "line"),
    [(BEST, "No known solution is shorter."), (LOST, "The best known solution takes 3 moves.")],
)
def test_a_result_waits_for_the_search_and_then_compares(client, path, letters, line):
    screen = Screen(client, path).play(letters[:1])
    address = f"/daily/best-known/{screen.run.pk}/"
    assert not client.get(address).text.strip()
    assert not DailySolution.objects.exists()

    assert f'hx-get="{address}"' in screen.play(letters[1:]).html
    assert client.get(address).status_code == 204
    do_next_job()
    assert line in client.get(address).text
    assert line in client.get(f"{screen.run.slot.url}?run={screen.run.pk}").text
    assert Client().get(address).status_code == 404


def test_a_date_is_searched_once(player, rival):
    best_for(practised(player, LOST))
    do_next_job()
    assert best_for(practised(rival, SLOWER))[:2] == (3, False)
    assert DailySolution.objects.count() == 1


def test_players_clears_count_from_before_and_after_a_search_that_found_nothing(
    player, rival, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(job_module, "shortest_clear", lambda *_: "")
    monkeypatch.setattr(job_module.advice, "play", lambda *_: LOST)
    practised(rival, SLOWER)
    lost = practised(player, LOST)
    best_for(lost)
    do_next_job()
    assert best_for(lost)[:2] == (4, False)

    with django_capture_on_commit_callbacks(execute=True):
        practised(rival, BEST)
        practised(rival, SLOWER)
    assert best_for(lost)[:2] == (3, False)


def test_the_coach_plays_the_board_and_its_clear_is_a_known_solution(client, player, monkeypatch):
    monkeypatch.setattr(job_module, "shortest_clear", lambda *_: "")
    lost = practised(player, LOST)
    best_for(lost)
    do_next_job()
    line = client.get(f"/daily/best-known/{lost.pk}/").text
    assert "The best known solution takes 3 moves." in line
    assert "The coach took 3 moves." in line


def test_a_board_that_nobody_has_cleared_says_that_the_coach_failed_too(client, player):
    Weekday.objects.update(goal_tile=64)
    lost = practised(player, LOST)
    best_for(lost)
    do_next_job()
    line = client.get(f"/daily/best-known/{lost.pk}/").text
    assert "The coach didn’t clear it." in line
    assert "solution" not in line


def test_the_coachs_moves_are_secret_until_the_day_cant_count(client, player):
    today = daily.day_of(timezone.now())
    run = finished_run(player, Slot(Mode.DAILY, day=today), LOST)
    watch = f"/replays/runs/{run.pk}/coach/"
    offering = [f"/daily/best-known/{run.pk}/", f"/replays/runs/{run.pk}/"]
    assert client.get(watch).status_code == 404
    best_for(run)
    do_next_job()

    with time_machine.travel(daily.counts_until(today), tick=False) as clock:
        assert {client.get(watch + query).status_code for query in ("", "?window=0")} == {403}
        assert not any(watch in client.get(path).text for path in offering)
        clock.shift(1)
        assert all(watch in client.get(path).text for path in offering)
        assert 32 in cells_in(client.get(f"{watch}?move=3"))
        assert Client().get(watch).status_code == 404


def test_a_date_searched_before_the_coach_played_is_searched_once_more(player):
    lost = practised(player, LOST)
    board = {"seed": lost.seed, "stored_terms": lost.stored_terms}
    DailySolution.objects.create(**board, status="done", fewest_moves=3)
    assert best_for(lost).is_pending
    do_next_job()
    assert best_for(lost).coach.stars == 2


def test_an_unsaved_run_queues_nothing():
    run = openings.fresh_run(Slot(Mode.PRACTICE, day=PAST), None, timezone.now())
    run.ending = "lost"
    assert best_for(run) is None
    assert not DailySolution.objects.exists()


def test_past_days_cant_fill_the_queue(player, monkeypatch):
    monkeypatch.setattr(solutions, "_MOST_WAITING", 1)
    assert best_for(practised(player, LOST))
    assert best_for(practised(player, LOST, PAST + timedelta(days=1))) is None
    today = Slot(Mode.DAILY, day=daily.day_of(timezone.now()))
    assert best_for(finished_run(player, today, LOST))


@pytest.mark.parametrize(
    ("letters", "limit", "picture"),
    [
        (BEST, 8, "🟦🟧🟩⬜⬜⬜⬜⬜"),
        (BEST, 4, "🟦🟦🟧🟧🟩🟩⬜⬜"),
        (BEST, 24, "🟩⬜⬜⬜⬜⬜⬜⬜"),
        ("dll", 3, "🟦🟦🟦🟦🟦🟧🟧🟧"),
    ],
)
def test_the_picture_shows_the_progress_by_each_eighth_of_the_limit(letters, limit, picture):
    # The three merges score 8, 16 and 32.
    terms = replace(TERMS, goal=Goal(GoalKind.SCORE, count=30), limit=limit)
    assert picture_of(letters, terms, "seed") == picture
