"""“Ask the coach” answers for the page's board, and its advice buys no rank or star."""

import json
from dataclasses import replace

import pytest
from django.utils import timezone

from accounts.models import Player
from games.coach.advice import weigh
from games.coach.rounds.advice import weigh_for_goal
from games.races import standings
from games.races import writer as races
from games.races.models import RACE_MODES
from games.realtime.work import workers
from games.records.models.rankings import Entry
from games.rules import Direction, runs
from games.solo import progress
from games.solo.models import Round, Run
from games.solo.modes import Mode
from games.solo.offline import lines
from games.solo.play import coaching, writer
from tests.solo.offline.uploading import MIDDLE, OfflineGame
from tests.solo.playing import LAST_MERGE, Screen, run_at
from tests.solo.rounds.by_players.making import published

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _search_on_the_thread(monkeypatch):
    monkeypatch.setattr(workers.advice, "wait_for", lambda search: search())


@pytest.fixture
def classic(client, player):
    client.force_login(player)
    screen = Screen(client, "/classic/")
    screen.move()
    return screen


def ask(screen, agreed="1", **fields):
    form = screen.fields | {"agreed": agreed} | fields
    reply = screen.client.post("/play/coach/", form, headers={"HX-Request": "true"})
    if reply.status_code == 200:
        screen.html = reply.json().get("board", screen.html)
    return reply


def test_a_players_round_gets_no_advice_while_it_copies_the_askers_daily(client, player, rival):
    client.force_login(player)
    attempt = Screen(client, "/daily/")
    attempt.move()
    copy = published(player, opening=attempt.run.cells, side=attempt.run.terms.side, goal_tile=8192)
    assert "no advice" in ask(Screen(client, copy.play_url)).text
    client.force_login(rival)
    attempt = Screen(client, published(player).play_url)
    assert "direction" in ask(attempt).json()


def test_a_ranked_run_is_asked_first_and_then_stops_counting(classic):
    question = ask(classic, agreed="").json()
    assert list(question) == ["dialog"]
    assert "no longer count for best scores or rankings" in question["dialog"]
    assert classic.run.is_ranked

    answer = ask(classic).json()
    best = weigh(classic.run.position.cells).best
    assert (answer["direction"], answer["words"]) == (best, f"The coach would slide {best}.")
    assert (classic.run.is_coached, classic.run.counts) == (True, False)
    assert "With coach" in classic.html
    assert ask(classic, agreed="").json()["direction"] == best


def test_a_coached_run_is_marked_wherever_its_score_is_shown(client, player):
    client.force_login(player)
    run_at(player, LAST_MERGE)
    screen = Screen(client, "/classic/")
    ask(screen)
    screen.move("left")
    run = screen.run
    assert (progress.best_score(player, Mode.CLASSIC), Entry.objects.count()) == (0, 0)
    for path in ("/profile/", f"/replays/runs/{run.pk}/"):
        assert "with the coach" in client.get(path).text
        assert "with undo" not in client.get(path).text
    assert standings.live(races.challenge(run, "Ann"))[0].marks == ("coach",)
    screen.post(do="undo")
    assert screen.run != run
    assert screen.run.is_coached


def test_a_visitors_first_question_saves_the_attempt_which_earns_one_star(client):
    round_, screen = Round.objects.get(number=1), Screen(client, "/rounds/1/")
    assert "one star at most" in ask(screen, agreed="").json()["dialog"]
    assert not Player.objects.exists()

    best = weigh_for_goal(runs.opening(round_.terms, round_.seed), round_.terms).best
    assert ask(screen).json()["direction"] == best
    assert "1 of 3 stars" in screen.html
    assert screen.play(round_.solution)["stars"] == "1"
    assert "Three stars take" not in screen.html
    assert progress.stars_by_round(screen.run.player) == {1: 1}
    (exported,) = json.loads(client.get("/profile/export/").getvalue())["runs"]
    assert (exported["stars"], exported["is_coached"]) == (1, True)

    screen.post(do="restart")
    assert screen.play(round_.solution)["stars"] == "3"


@pytest.mark.parametrize("has_ended_elsewhere", [False, True])
def test_a_coached_attempt_that_is_finished_offline_earns_one_star(client, has_ended_elsewhere):
    screen = Screen(client, "/rounds/1/")
    ask(screen)
    run = screen.run
    game = OfflineGame(client, run=run).play(Round.objects.get(number=1).solution)
    if has_ended_elsewhere:
        screen.post(do="restart")
    game.upload()
    assert progress.stars_by_round(run.player) == {1: 1}


def test_advice_while_an_upload_is_replayed_still_costs_the_rank(client, player, monkeypatch):
    client.force_login(player)
    run, replay = run_at(player, MIDDLE, Mode.EASY, seed="middle"), lines.replay

    def replay_during_a_question(*arguments):
        writer.mark_coached(run)
        return replay(*arguments)

    monkeypatch.setattr(lines, "replay", replay_during_a_question)
    OfflineGame(client, run=run).circle(4).upload()
    assert Run.objects.values_list("moves_made", "counts").get() == (4, False)


def test_a_last_move_that_was_loaded_before_the_advice_doesnt_restore_the_rank(player):
    run = run_at(player, LAST_MERGE)
    writer.mark_coached(Run.objects.get())
    writer.move(run, writer.steps_for(run, [Direction.LEFT]), timezone.now())
    assert not Run.objects.get().counts
    assert not Entry.objects.exists()


def test_another_tab_loses_no_move_and_one_that_is_behind_gets_no_advice(classic):
    other = Screen(classic.client, "/classic/")
    ask(classic)
    assert other.move().status_code == 200
    assert "With coach" in other.html
    assert ask(classic).status_code == 409


def test_a_move_during_the_search_calls_the_question_off(classic, monkeypatch):
    def search_during_a_move(search):
        classic.move()
        return search()

    monkeypatch.setattr(workers.advice, "wait_for", search_during_a_move)
    assert ask(classic).status_code == 409
    assert classic.run.is_ranked


def test_a_busy_coach_costs_nothing(classic, monkeypatch):
    def refuse(search):
        raise workers.Busy

    monkeypatch.setattr(workers.advice, "wait_for", refuse)
    assert ask(classic).text == "The coach is busy. Try again in a moment."
    assert classic.run.is_ranked


def test_questions_are_limited(classic, monkeypatch):
    monkeypatch.setattr(coaching, "_LIMIT", replace(coaching._LIMIT, count=1))
    assert [ask(classic).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("path", ["/daily/", "/tutorial/"])
def test_a_dailys_attempt_and_the_tutorial_have_no_coach(client, path):
    screen = Screen(client, path)
    assert 'id="coach"' not in screen.html
    assert ask(screen)["Tiledeck-Refusal"] == "no_coach"
    assert not Player.objects.exists()


def test_races_have_no_coach_and_practice_has_one():
    allowed = {mode: Run(mode=mode).may_be_coached for mode in (*RACE_MODES, Mode.PRACTICE)}
    assert allowed == dict.fromkeys(RACE_MODES, False) | {Mode.PRACTICE: True}


def test_there_is_no_advice_on_a_finished_run_or_on_someone_elses(classic, client, rival):
    Run.objects.update(ending="left", finished_at=timezone.now())
    assert ask(classic)["Tiledeck-Refusal"] == "run_over"
    client.force_login(rival)
    assert ask(classic).status_code == 403


@pytest.mark.parametrize("fields", [{"version": "²"}, {"run": "-1"}, {"run": "", "ticket": "\0"}])
def test_a_question_that_names_no_board_is_refused(classic, fields):
    assert ask(classic, **fields).status_code == 400
