"""A review's page, and the queue behind it."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.coach.reasons import Explanation, Mistake
from games.coach.review import Moment, costliest, parts
from games.html.drawing import commas
from games.realtime.work import queue
from games.realtime.work.jobs import LEASE, ClaimLost
from games.records.models import Review
from games.records.reviews import words
from games.rules.board import Direction
from games.solo.models import ProofJob
from games.solo.modes import Mode, Slot
from tests.coach.in_process import review
from tests.realtime.working import do_next_job
from tests.records.careers import account
from tests.records.replayed import HTMX, careless_run, cells_in, long_run, url
from tests.rules.boards import board
from tests.solo.playing import finished_run, run_at


@pytest.fixture(autouse=True)
def _logged_in(client, player):
    client.force_login(player)


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


@pytest.mark.slow
def test_a_review_is_asked_for_and_then_shows_the_costliest_moves(client, player):
    run = careless_run(player)
    path = url("run_review", run.pk)
    assert "Start the review" in client.get(path).text
    assert not Review.objects.exists()
    waiting = client.post(path, follow=True).text
    assert "<progress" in waiting
    assert 'http-equiv="refresh"' in waiting
    do_next_job()

    summary, flagged = review(run.moves, run.terms, run.seed)
    page, stored = client.get(path).text, Review.objects.get()
    assert stored.moments == flagged
    assert stored.summary._replace(outlook=summary.outlook) == summary
    assert not stored.parts.exists()
    moments = costliest(flagged, summary.lost_at)
    assert moments
    assert re.findall(r'data-better="(\w+)"', page) == [moment.better for moment in moments]
    assert all(words.reason_for(moment) in page for moment in moments)
    analysed = re.findall(r'href="/analysis/\?cells=([\d,]+)"', page)
    assert analysed == [commas(moment.cells) for moment in moments]
    risky = [moment for moment in moments if moment.survival.gap > 0.1]
    assert risky
    assert all(words.survival(chance) in page for moment in risky for chance in moment.survival)
    assert "Keep your largest tile in one corner" in page
    assert "the points still to be expected" in page
    links = re.findall(r'href="([^"]+\?move=\d+)" aria', page)
    assert [cells_in(client.get(link)) for link in links] == [moment.cells for moment in moments]
    assert run.seed not in page
    assert 'http-equiv="refresh"' not in page


@pytest.mark.parametrize("length", [0, 30])
def test_a_review_with_no_large_mistake_says_so(client, player, length):
    path = url("run_review", long_run(player, length).pk)
    client.post(path)
    do_next_job()
    page = client.get(path).text
    assert "No large mistakes" in page
    assert "data-better" not in page


def test_a_review_is_computed_once(client, player):
    path = url("run_review", long_run(player, 5).pk)
    client.post(path)
    client.post(path)
    do_next_job()
    client.post(path)
    assert queue.claim_next() is None


def test_only_ones_own_finished_endless_runs_are_reviewed(client, player, rival):
    refusals = [
        (client, long_run(rival, 5).pk, 403),
        (Client(), long_run(player, 5).pk, 403),
        (client, run_at(player, [2, 2] + [0] * 14).pk, 403),
        (client, finished_run(player, Slot(Mode.ROUND, 1)).pk, 400),
        (client, 10**18 - 1, 404),
    ]
    for visitor, run_id, status in refusals:
        assert visitor.get(url("run_review", run_id)).status_code == status
        assert visitor.post(url("run_review", run_id)).status_code == status
    assert not Review.objects.exists()


@pytest.mark.slow
def test_new_reviews_are_limited_for_each_player(client, player, rival, clock):
    *allowed, extra = (url("run_review", long_run(player, 1).pk) for _ in range(31))
    assert {client.post(path, headers=HTMX).status_code for path in allowed * 2} == {200}
    refusal = client.post(extra, headers=HTMX)
    assert refusal.status_code == 429
    assert "Too many reviews. Try again in" in refusal.text
    assert Review.objects.count() == 30
    Review.ask_for(long_run(rival, 1))
    clock.shift(int(refusal["Retry-After"]))
    assert client.post(extra, headers=HTMX).status_code == 200


def test_reviews_are_claimed_in_order_and_by_one_worker(client, player, clock):
    first, second = long_run(player, 5), long_run(player, 6)
    for run in (first, second):
        clock.shift(1)
        page = client.post(url("run_review", run.pk), headers=HTMX).text
        clock.shift(1)
    assert "1 review is ahead of yours" in page
    assert [queue.claim_next().run, queue.claim_next().run] == [first, second]
    assert queue.claim_next() is None


def test_players_take_turns(player, rival, clock):
    def ask(who):
        clock.shift(1)
        return Review.ask_for(long_run(who, 1))

    def serve():
        clock.shift(1)
        claimed = queue.claim_next()
        claimed.finish()
        return claimed.run.player.username

    for _ in range(5):
        ask(player)
    assert serve() == "Ada"
    later = [ask(rival), ask(rival), ask(account("Cy"))]
    assert [queue.waiting_before(each) for each in later] == [0, 3, 1]
    assert [serve() for _ in range(7)] == ["Bo", "Cy", "Ada", "Bo", "Ada", "Ada", "Ada"]


def test_proofs_take_turns_with_reviews_as_if_they_were_one_players(player, clock):
    asked = []
    for _ in range(3):
        asked.append(ProofJob.ask_for([], "/admin/"))
        clock.shift(1)
    asked.append(Review.ask_for(long_run(player, 1)))
    assert [queue.waiting_before(job) for job in asked] == [0, 2, 3, 1]
    served = []
    while job := queue.claim_next():
        job.finish()
        served.append(asked.index(job))
        clock.shift(1)
    assert served == [0, 3, 1, 2]


def test_a_lapsed_claim_is_resumed_and_its_worker_shut_out(player, clock):
    Review.ask_for(long_run(player, 1))
    stalled = queue.claim_next()
    stalled.begin(chunks=3)
    stalled.finish_chunk(stalled.findings)
    clock.shift(LEASE - timedelta(seconds=1))
    stalled.store()
    clock.shift(LEASE - timedelta(seconds=1))
    assert queue.claim_next() is None

    clock.shift(1)
    successor = queue.claim_next()
    successor.begin(chunks=3)
    assert successor.chunks_done == 1
    with pytest.raises(ClaimLost):
        stalled.finish()
    successor.begin(chunks=2)
    assert Review.objects.get().chunks_done == 0


def test_a_resumed_review_searches_only_the_parts_that_are_left(player, monkeypatch):
    monkeypatch.setattr(parts, "_MOVES_IN_PART", 4)
    run = Review.ask_for(long_run(player, 10)).run
    stalled = queue.claim_next()
    work = stalled.work()
    work.send(next(work)())
    stalled.release()
    searches = []
    done = do_next_job(meanwhile=lambda: searches.append("search"))
    assert (len(searches), done.status, done.chunks_done) == (2, "done", 3)
    assert done.summary.marks == review(run.moves, run.terms, run.seed)[0].marks


def test_a_long_review_lets_another_player_go_first(player, rival, clock, monkeypatch):
    monkeypatch.setattr(parts, "_MOVES_IN_PART", 1)
    Review.ask_for(long_run(player, 10))
    clock.shift(1)
    Review.ask_for(long_run(rival, 1))
    turns = [do_next_job() for _ in range(3)]
    assert [(job.run.player, job.status, job.chunks_done) for job in turns] == [
        (player, "pending", 8),
        (rival, "done", 1),
        (player, "done", 10),
    ]
    assert len(turns[-1].summary.marks) == 10


def test_beyond_the_limit_the_page_says_that_only_the_ending_is_judged(client, player, monkeypatch):
    monkeypatch.setattr(parts, "MOST_MOVES", 4)
    path = url("run_review", long_run(player, 10).pk)
    client.post(path)
    assert do_next_job().summary.start == 6
    page = client.get(path).text
    assert "only the last 4 moves are judged" in page
    assert "Outlook: the empty cells" in page


def test_an_older_review_stays_until_a_new_one_is_whole(client, player):
    cells = board(". . . . / . . . . / 2 . . . / 512 64 64 4")
    moment = Moment(0, cells, "up", "left", 9e5, ["left_corner", {"tile": 512}])._asdict()
    del moment["survival"]
    findings = {"format": 2, "moments": [moment]}
    run = long_run(player, 5)
    Review.objects.create(run=run, status="done", findings=findings, chunks=1, chunks_done=1)
    path, sentence = url("run_review", run.pk), "Your largest tile, the 512, left its corner."
    page = client.get(path).text
    assert sentence in page
    assert "Review again" in page

    client.post(path)
    for _ in range(5):
        failing = queue.claim_next()
        next(failing.work())
        failing.release()
    assert queue.claim_next() is None
    page = client.get(path).text
    assert sentence in page
    assert "Try again" in page

    client.post(path)
    do_next_job()
    page = client.get(path).text
    assert "Accuracy" in page
    assert sentence not in page
    assert "Review again" not in page


def test_a_review_that_keeps_failing_stops_and_can_be_asked_for_again(client, player):
    path = url("run_review", long_run(player, 5).pk)
    client.post(path)
    for _ in range(5):
        queue.claim_next().release()
    assert queue.claim_next() is None
    page = client.get(path).text
    assert "Try again" in page
    assert "hx-trigger" not in page
    client.post(path)
    do_next_job()
    assert "No large mistakes" in client.get(path).text


def test_a_deleted_account_ends_its_review(player):
    Review.ask_for(long_run(player, 5))
    claimed = queue.claim_next()
    player.delete()
    with pytest.raises(ClaimLost):
        claimed.store()


def test_findings_of_a_newer_format_are_not_misread():
    with pytest.raises(ValueError, match="newer"):
        _ = Review(findings={"format": 4, "moments": []}).moments


@pytest.mark.parametrize(
    ("cells", "played", "better", "sentence"),
    [
        (
            "2 4 2 4 / 4 32 2 2 / 8 4 128 256 / 2 8 256 512",
            "down",
            "right",
            "The next tile could lock the board: the chance was 90%.",
        ),
        (
            ". . . . / . 8 2 4 / 2 4 8 2 / . 256 64 32",
            "down",
            "left",
            "Left would have put your largest tile, the 256, in a corner.",
        ),
        (
            ". 2 . . / . 16 . . / 4 32 8 2 / 32 512 64 16",
            "left",
            "up",
            "Up would have opened a way for your 512 to reach a corner.",
        ),
        (
            ". . . . / . . . . / 2 . . . / 512 64 64 4",
            "up",
            "left",
            "Your largest tile, the 512, left its corner.",
        ),
        (
            ". . . . / 2 . . . / . . . . / 512 64 64 4",
            "down",
            "left",
            "Left would have merged your two 64s.",
        ),
        (
            "2 . . . / 4 . . . / 8 2 . . / 256 128 4 8",
            "up",
            "right",
            "This move parted your 256 and your 128.",
        ),
    ],
)
def test_a_review_stored_as_sentences_reads_the_same(
    client, player, cells, played, better, sentence
):
    moment = {"moves_made": 0, "cells": board(cells), "played": played, "better": better}
    findings = {"format": 1, "moments": [moment | {"loss": 1.0, "reason": sentence}]}
    stored = Review.objects.create(run=long_run(player, 1), status="done", findings=findings)
    assert sentence in client.get(url("run_review", stored.pk)).text
    [exported] = client.get(url("export")).json()["reviews"][0]["moments"]
    assert exported["reason"] == sentence
    assert exported["reason_code"] in set(Mistake)


@pytest.mark.parametrize("code", Mistake)
def test_every_reason_has_a_sentence(code):
    params = {"tile": 64, "second": 32, "percent": 10, "room": 4, "left": 1}
    params |= {"small": 2, "lines": 5, "fewer": 3}
    moment = Moment(0, (), Direction.UP, Direction.LEFT, 1, Explanation(code, params))
    assert re.fullmatch(r"[A-Z][^{}()]+\.", words.reason_for(moment))
