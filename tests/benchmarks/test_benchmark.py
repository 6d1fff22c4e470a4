"""The benchmark runs, and it notices errors. No figure is judged here."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import keys, moves, race
from benchmarks.figures import TARGETS, Failure, Note, Ratio, median
from benchmarks.support import tables
from benchmarks.support.browser import Browser
from benchmarks.support.disk import SlowDisk
from benchmarks.support.servers import running_site
from tests.support.servers import ROOT


@pytest.fixture(scope="module")
def bench_site():
    with running_site() as site:
        yield site


@pytest.mark.sweep
def test_a_trial_ends_with_every_figure_as_json():
    parts = ["moves", "sync", "keys", "offline", "stalls", "mixed", "race", "big-site", "clubs"]
    parts += ["waiting", "relay", "crowd", "spoiler", "coach"]
    command = [sys.executable, "-m", "benchmarks", *parts, "--scale=0.01", "--language=de"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert list(json.loads(done.stdout.splitlines()[-1])) == list(TARGETS)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("fault", "said"), [({"session": "x" * 32}, "got 403"), ({"boards": ["2,2"]}, "wrong board")]
)
def test_a_move_that_goes_wrong_stops_the_benchmark(bench_site, fault, said):
    (game,) = bench_site.seed("runs.classic", count=1, moves=1)
    with Browser(bench_site.url) as browser, pytest.raises(Failure, match=said):
        moves.play(browser, game | fault)


@pytest.mark.sweep
@pytest.mark.skipif(not SlowDisk.IS_POSSIBLE, reason="It needs Linux and a C compiler.")
def test_a_real_servers_waiting_moves_share_syncs():
    *_, moves_for_each_sync = moves.on_slow_disk(0.1)
    assert moves_for_each_sync.value > 1


@pytest.mark.sweep
def test_a_refused_action_counts_as_lost(bench_site, monkeypatch):
    monkeypatch.setattr(tables, "_TIMEOUT_SECONDS", 1)
    (script,) = bench_site.seed("matches.scripted", count=1, actions=1)
    script["actions"][0][1] = "buy nothing"

    async def play():
        async with tables.seated(bench_site.url, [script]) as seated:
            return await tables.play(seated, 1)

    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's event loop.
        assert thread.submit(asyncio.run, play()).result().lost == 1


def test_several_runs_give_their_middle_one_and_never_the_best():
    ratios = [
        Ratio("", "", measured, against, "") for measured, against in [(9, 9), (6, 1), (4, 2)]
    ]
    assert (median(ratios).value, median(ratios[:2]).value) == (2, 6)
    assert median([Note("", f"{ms} ms") for ms in ("1,100", "95", "200")]).text == "200 ms"


def test_a_board_that_is_late_or_never_shown_is_counted():
    frames = [(0, "a"), (16, "b"), (32, "b"), (48, "b"), (64, "c"), (80, "e")]
    shown = keys.shown_in(frames, [10, 20, 70, 75], ["b", "c", "d", "e"])
    assert shown == ([6, 44, 5], 2)


def test_a_score_is_as_old_as_the_first_standings_that_show_as_much():
    confirmed = [(1, 4), (2, 4), (3, 12), (4, 16), (9, 20)]
    shown = [(0, 0), (2, 4), (6, 16), (8, 20)]
    assert list(race.ages_of(confirmed, shown)) == [1, 3, 2, 0]


@pytest.mark.parametrize("boards", ["abab", "abxc"])
def test_a_board_that_flickers_stops_the_benchmark(boards):
    with pytest.raises(Failure, match="went back"):
        keys.shown_in(list(enumerate(boards)), [0, 1], ["b", "c"])
