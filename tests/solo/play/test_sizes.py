"""The endless 3×3 and 6×6 boards, which have all that Classic has except a ranking."""

import json

import pytest
from django.core.management import call_command

from games.records.models import Review
from games.records.models.rankings import Entry
from games.rules import runs
from games.rules.chance import ComingTile
from games.solo import progress
from games.solo.modes import Mode
from games.solo.play import lookahead
from tests.realtime.working import do_next_job
from tests.records.replayed import cells_in, url
from tests.solo.playing import Screen, run_at

SIDES = {Mode.THREE: 3, Mode.SIX: 6}
each_size = pytest.mark.parametrize("mode", SIDES)


@pytest.fixture(autouse=True)
def _logged_in(client, player):
    client.force_login(player)


def with_a_pair(player, mode):
    """A run in which Left scores 8."""
    return run_at(player, [0, 4, 4] + [0] * (SIDES[mode] ** 2 - 3), mode, seed="sizes")


def given_up(client, player, mode):
    run = with_a_pair(player, mode)
    screen = Screen(client, run.slot.url)
    screen.move("left", "down", "right", "up")
    screen.post(do="restart")
    run.refresh_from_db()
    return run


def test_each_size_has_its_own_run_and_links_to_the_others(client):
    paths = ["/3x3/", "/classic/", "/easy/", "/6x6/"]
    for path in paths:
        Screen(client, path).move()
    for side, path in enumerate(paths, start=3):
        screen = Screen(client, path)
        assert (len(screen.run.cells), screen.run.moves_made) == (side**2, 1)
        assert all(f'href="{other}"' in screen.html for other in paths)
        assert f'aria-current="page">{side}×{side}<' in screen.html


@each_size
def test_a_size_has_its_own_best_score_until_an_undo(client, player, mode):
    screen = Screen(client, with_a_pair(player, mode).slot.url)
    screen.move("left", "down")
    best = {each: progress.best_score(player, each) for each in (*SIDES, Mode.CLASSIC)}
    assert best == dict.fromkeys(best, 0) | {mode: screen.run.score}
    screen.post(do="undo")
    assert (screen.run.score, progress.best_score(player, mode)) == (8, 0)


@each_size
def test_a_size_enters_no_ranking_and_its_page_promises_none(client, player, mode):
    run = given_up(client, player, mode)
    player.save()
    call_command("rebuild_rankings")
    assert run.counts
    assert not Entry.objects.exists()
    assert "or rankings" not in client.get(run.slot.url).text


@each_size
def test_a_finished_run_has_its_records(client, player, mode):
    title = f"{SIDES[mode]}×{SIDES[mode]}"
    assert f"{title} best" not in client.get(url("profile")).text
    run = given_up(client, player, mode)
    replay = url("run_replay", run.pk)

    assert f"{title} best" in client.get(url("profile")).text
    assert replay in client.get(url("profile"), {"show": mode}).text
    assert replay not in client.get(url("profile"), {"show": "classic"}).text
    assert cells_in(client.get(replay, {"move": 99})) == tuple(run.cells)

    client.post(url("run_review", run.pk))
    do_next_job()
    assert Review.objects.get().moves_searched == run.moves_made

    [exported] = json.loads(client.get(url("export")).content)["runs"]
    *_, last = runs.replay(exported["moves"], run.terms, exported["seed"])
    assert (exported["mode"], last.after) == (mode, run.position)

    from_here = Screen(client, client.post(url("play_from_here", run.pk), {"move": 1}).url)
    assert f"{title}, from move 2" in from_here.html
    assert from_here.play(run.moves[1:]).run.cells == run.cells


def test_only_a_board_that_can_make_2048_asks_for_it(client):
    assert "your way to 2048" in client.get("/6x6/").text
    assert "your way to 2048" not in client.get("/3x3/").text


def test_2048_wins_on_6x6(client, player):
    screen = Screen(client, run_at(player, [1024, 1024] + [0] * 34, Mode.SIX).slot.url)
    screen.move("left")
    assert screen["state"] == "won"


def test_cells_past_the_alphabet_are_capitals():
    assert lookahead.as_text([ComingTile(4, (0, 25, 26, 35))]) == "4azAJ"
