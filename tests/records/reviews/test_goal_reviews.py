"""The review of a lost round or daily."""

import json
import re

import pytest
from django.test import Client
from django.utils import timezone

from games.coach.reasons import Explanation
from games.coach.rounds.reasons import GoalMistake
from games.coach.rounds.review import Slip
from games.records.models import Review
from games.records.reviews import goals
from games.rules import daily
from games.rules.board import Direction
from games.solo.models import Round, Run, Weekday
from games.solo.modes import Mode, Slot
from games.solo.play import writer
from tests.coach.rounds.goals import THREE_SIXTY_FOURS
from tests.realtime.working import do_next_job
from tests.records.replayed import cells_in, url
from tests.solo.playing import Screen, finished_run

LOST, CLEARED = "ldru", "uu"
ROUND = Slot(Mode.ROUND, 1)


@pytest.fixture(autouse=True)
def _short_boards(db, client, player):
    Round.objects.filter(number=1).update(**Round.fields_for(THREE_SIXTY_FOURS))
    Weekday.objects.update(**Weekday.fields_for(THREE_SIXTY_FOURS))
    client.force_login(player)


def reviewed(client, run):
    client.post(url("run_review", run.pk))
    while Review.objects.filter(status="pending").exists():
        do_next_job()  # The search for a daily's best solution comes first.
    return client.get(url("run_review", run.pk)).text


@pytest.mark.parametrize("path", ["/rounds/1/", "/daily/"])
def test_a_loss_leads_to_the_move_that_lost_it(client, path):
    screen = Screen(client, path).play(LOST)
    run = screen.run
    link = f'href="{url("run_review", run.pk)}" data-open="review"'
    assert link in screen.html
    assert link in client.get(url("run_replay", run.pk)).text
    assert link in client.get(url("profile")).text

    page = reviewed(client, run)
    assert "Move 1 put the goal out of reach" in page
    assert "This move merged two 64s that the goal needed." in page
    assert re.search('data-better="(up|down)" data-played="left"', page)
    [watch] = re.findall(r'href="([^"]+\?move=\d+)"', page)
    assert cells_in(client.get(watch)) == THREE_SIXTY_FOURS.opening
    assert run.seed not in page


def test_it_says_when_no_move_was_to_blame(client, player):
    Round.objects.update(goal_count=9)
    page = reviewed(client, finished_run(player, ROUND, LOST))
    assert "No single move was to blame" in page
    assert "The chance was slim before your first move." in page
    assert "data-better" not in page


def test_a_round_that_was_left_with_the_goal_in_reach_says_so(client):
    run = Screen(client, "/rounds/1/").play("d").run
    writer.give_up(run, timezone.now())
    assert "still within reach when you stopped" in reviewed(client, run)


def test_only_ones_own_lost_runs_are_reviewed(client, player, rival):
    cleared = finished_run(player, ROUND, CLEARED)
    refusals = [
        (client, finished_run(rival, ROUND, LOST), 403),
        (Client(), finished_run(player, ROUND, LOST), 403),
        (client, Screen(client, "/daily/").play("l").run, 403),
        (client, cleared, 400),
    ]
    for visitor, run, status in refusals:
        assert visitor.get(url("run_review", run.pk)).status_code == status
        assert visitor.post(url("run_review", run.pk)).status_code == status
    assert not Review.objects.exists()
    assert 'data-open="review"' not in client.get(url("run_replay", cleared.pk)).text


def test_a_guests_attempt_is_not_reviewed_while_the_accounts_own_can_count(client, player, rival):
    merged = finished_run(rival, Slot(Mode.DAILY, day=daily.day_of(timezone.now())), LOST)
    screen = Screen(client, "/daily/").play(LOST[:1])
    Run.objects.filter(pk=merged.pk).update(player=player, mode=Mode.PRACTICE)
    assert client.post(url("run_review", merged.pk)).status_code == 403
    screen.play(LOST[1:])
    assert client.post(url("run_review", merged.pk)).status_code == 302


def test_the_export_has_the_verdict(client, player):
    reviewed(client, finished_run(player, ROUND, LOST))
    [review] = json.loads(client.get(url("export")).getvalue())["reviews"]
    assert review["goal"]["lost_at"] == 0
    assert review["goal"]["slips"][0]["reason_code"] == "merged_goal_tiles"


@pytest.mark.parametrize("code", GoalMistake)
def test_every_reason_has_a_sentence(code):
    reason = Explanation(code.value, {"tile": 64, "second": 32})
    slip = Slip(0, (), Direction.UP, Direction.LEFT, 0, 1, False, False, reason)
    assert goals.reason_for(slip).endswith(".")
