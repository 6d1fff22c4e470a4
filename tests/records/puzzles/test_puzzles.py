import json
import re
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.coach.review import Moment
from games.realtime.work import workers
from games.records.models import Puzzle, Review
from games.records.puzzles import answers
from games.rules import daily, runs
from games.rules.board import Direction, legal_slides, slide
from games.solo.modes import Mode
from tests.races.racing import client_of
from tests.realtime.working import do_next_job
from tests.records.puzzles.flagging import REASON, flagged, with_three_moves
from tests.records.replayed import boards_of, careless_run, cells_in, long_run, url

NEXT = "/mistakes/"


@pytest.fixture(autouse=True)
def _logged_in_with_searches_here(client, player, monkeypatch):
    client.force_login(player)
    monkeypatch.setattr(workers.advice, "wait_for", lambda search: search())


@pytest.fixture
def run(player):
    return careless_run(player)


@pytest.fixture
def puzzle(run):
    return flagged(run, 40)[0]


def give(client, puzzle, answer, tries=0):
    return client.post(puzzle.get_absolute_url(), {"answer": answer, "tries": tries}, follow=True)


def next_day(time_machine):
    time_machine.move_to(daily.next_board_at(daily.day_of(timezone.now())))


def asked(client, path=NEXT):
    found = re.search(r'action="/mistakes/(\d+)/', client.get(path).text)
    return found and Puzzle.objects.get(pk=found[1])


@pytest.mark.slow
def test_a_review_makes_a_puzzle_of_each_flagged_move_and_links_to_them(client, run):
    client.post(url("run_review", run.pk))
    while Review.objects.get().status == "pending":
        do_next_job()
    moments = Review.objects.get().moments
    assert moments
    assert [puzzle.moment for puzzle in Puzzle.objects.order_by("moves_made")] == moments
    assert f'href="{NEXT}?run={run.pk}"' in client.get(url("run_review", run.pk)).text


def test_the_question_is_the_same_whatever_its_answer(client, puzzle):
    def page():
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", client.get(NEXT).text)

    before, review = page(), Review.objects.get()
    assert cells_in(client.get(NEXT)) == puzzle.moment.cells
    [row] = review.findings["moments"]
    row[2], row[4:] = row[2][::-1], [None, None]
    review.save()
    assert Puzzle.objects.get().moment.better == puzzle.moment.played
    assert page() == before
    assert client.get(puzzle.get_absolute_url()).url == NEXT
    assert client.post(url("play_from_puzzle", puzzle.pk)).status_code == 403


def test_a_solved_puzzle_shows_its_answer_and_never_comes_back(client, puzzle, time_machine):
    moment = puzzle.moment
    page = give(client, puzzle, moment.better)
    assert "You found it" in page.text
    assert f'data-better="{moment.better}"' in page.text
    assert "left its corner" in page.text
    assert "About 90% to survive" in page.text
    assert "About 50% to survive" in page.text
    assert f"/analysis/?cells={','.join(map(str, moment.cells))}" in page.text
    slid = slide(moment.cells, moment.better).cells
    changed = [(old, new) for old, new in zip(slid, cells_in(page), strict=True) if old != new]
    assert changed in ([(0, 2)], [(0, 4)])

    next_day(time_machine)
    give(client, puzzle, moment.played, tries=1)
    assert "You have solved them all" in client.get(NEXT).text


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_missed_puzzle_comes_back_on_a_later_day(client, puzzle, time_machine, gives_up):
    page = give(client, puzzle, "show" if gives_up else puzzle.moment.played)
    assert "will come back on another day" in page.text
    time_machine.move_to(daily.next_board_at(daily.day_of(timezone.now())) - timedelta(minutes=1))
    give(client, puzzle, puzzle.moment.better, tries=1)
    assert "That’s all for today" in client.get(NEXT).text

    next_day(time_machine)
    assert asked(client) == puzzle
    assert "You found it" in give(client, puzzle, puzzle.moment.better, tries=1).text


def test_a_repeated_post_counts_once_even_after_midnight(client, puzzle, time_machine):
    first = give(client, puzzle, puzzle.moment.played)
    assert cells_in(give(client, puzzle, puzzle.moment.better)) == cells_in(first)
    next_day(time_machine)
    give(client, puzzle, puzzle.moment.played)
    # This copy was loaded before the first try, as by a request that ran beside it.
    puzzle.record(puzzle.moment.better, True, daily.day_of(timezone.now()))
    assert list(Puzzle.objects.values_list("tries", "is_solved")) == [(1, False)]


def test_a_move_is_right_if_the_coach_finds_it_about_as_good():
    # The board is its own mirror image, so Left and Right are as good as each other.
    cells = (0,) * 12 + (0, 2, 2, 0)
    moment = Moment(0, cells, Direction.UP, Direction.LEFT, 1)
    assert answers.is_right(moment, Direction.RIGHT)
    assert not answers.is_right(moment, Direction.UP)


def test_a_third_move_that_locks_the_board_is_wrong():
    cells = (8, 16, 32, 64, 16, 32, 64, 128, 32, 64, 128, 256, 0, 512, 1024, 256)
    moment = Moment(0, cells, Direction.UP, Direction.DOWN, 1)
    assert Direction.LEFT in legal_slides(cells)
    assert not answers.is_right(moment, Direction.LEFT)


def test_a_bad_answer_or_a_busy_coach_costs_no_try(client, run, monkeypatch):
    def busy(search):
        raise workers.Busy

    monkeypatch.setattr(workers.advice, "wait_for", busy)
    [puzzle] = flagged(run, with_three_moves(run))
    moment = puzzle.moment
    [illegal] = set(Direction) - set(legal_slides(moment.cells))
    [third] = set(Direction) - {illegal, moment.played, moment.better}
    assert "slides nothing" in give(client, puzzle, illegal).text
    assert "Choose a direction" in give(client, puzzle, "north").text
    page = give(client, puzzle, third)
    assert "The coach is busy" in page.text
    assert cells_in(page) == moment.cells
    assert Puzzle.objects.get().tries == 0


def test_the_order_of_puzzles(client, player, run, time_machine):
    [missed, older], [_, costliest] = flagged(run, 10, 90), flagged(careless_run(player), 20, 30)
    give(client, missed, "show")
    assert asked(client) == costliest
    assert asked(client, f"{NEXT}?run={run.pk}") == older
    next_day(time_machine)
    assert asked(client) == missed

    page = client.post(
        f"{NEXT}{older.pk}/?run={run.pk}", {"answer": "show", "tries": 0}, follow=True
    )
    assert f'href="{NEXT}?run={run.pk}"' in page.text


def test_a_new_review_keeps_the_progress_of_the_moves_that_it_still_flags(client, run):
    kept, _ = flagged(run, 10, 20)
    give(client, kept, kept.moment.better)
    again = flagged(run, 10, 30)
    assert [(each.moves_made, each.is_solved) for each in again] == [(10, True), (30, False)]


def test_play_goes_on_from_the_board_of_the_answer_with_new_tiles(client, player, run, puzzle):
    shown = cells_in(give(client, puzzle, "show"))
    for _ in range(2):
        page = client.post(url("play_from_puzzle", puzzle.pk), follow=True)
    onward = player.runs.get(mode=Mode.FROM_HERE)
    assert cells_in(page) == shown
    assert onward.seed != run.seed
    assert not onward.is_ranked
    assert list(runs.replay(onward.moves, onward.terms, onward.seed))[-1].after == onward.position


def test_puzzles_are_their_players_alone(client, rival, puzzle):
    give(client, puzzle, "show")
    client.logout()
    for other in (client, client_of(rival)):
        assert "No mistakes to practise yet" in other.get(NEXT).text
        assert other.get(puzzle.get_absolute_url()).status_code == 403
        assert give(other, puzzle, "show").status_code == 403
        assert other.post(url("play_from_puzzle", puzzle.pk)).status_code == 403
    assert not Player.objects.filter(is_guest=True).exists()


def test_a_guests_progress_is_shown_and_exported():
    guest = Player.objects.create_guest()
    client, [solved, _] = client_of(guest), flagged(careless_run(guest), 10, 20)
    give(client, solved, solved.moment.better)
    assert re.search(r"1 to try\s+· 1 solved", client.get(NEXT).text)
    assert f'href="{NEXT}"' in client.get("/profile/").text
    exported = json.loads(client.get("/profile/export/").text)["mistakes"]
    assert [(each["answer"], each["is_solved"]) for each in exported] == [
        (solved.moment.better, True),
        ("", False),
    ]


def test_an_upgrade_makes_puzzles_of_earlier_reviews_except_on_4_by_4(client, player, run):
    easy = long_run(player, 30)
    for each in (run, easy):
        moment = {"moves_made": 9, "cells": boards_of(each)[9], "played": "up", "better": "left"}
        findings = {"format": 2, "moments": [moment | {"loss": 5, "reason": REASON}]}
        Review.objects.create(run=each, status="done", findings=findings)
    migration = import_module("games.records.migrations.0009_puzzles")
    migration.collect_puzzles(apps, SimpleNamespace(connection=connection))
    assert Puzzle.objects.get().run == easy
    assert cells_in(client.get(NEXT)) == boards_of(easy)[9]
