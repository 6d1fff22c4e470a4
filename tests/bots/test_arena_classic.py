import json
import re
from statistics import mean, median

import pytest
from django.core.management import CommandError

from games.bots.arena import Entrant, classic
from games.rules import is_locked
from tests.bots.arena_command import arena


def classic_json(*args):
    return json.loads(arena(*args, "--variant", "classic", "--json"))


def test_the_figures_are_those_of_the_saved_games(tmp_path):
    figures = classic_json("random", "--games", "5", "--save", str(tmp_path))
    files = sorted(tmp_path.iterdir())
    scores = [int(re.search(r"Score: (\d+)\nLocked\n$", file.read_text())[1]) for file in files]
    largest = [int(file.stem.split("-")[2]) for file in files]
    assert figures["games"] == len(set(scores)) == 5
    assert (figures["mean"], figures["median"]) == (mean(scores), median(scores))
    assert (figures["best"], figures["forfeits"]) == (max(scores), 0)
    assert figures["reached"][str(min(largest))] == 5
    assert figures["reached"][str(max(largest))] == largest.count(max(largest)) < 5


def test_a_game_depends_on_its_seed_and_ends_when_the_board_locks():
    entrant = Entrant("greedy", classic.greedy)
    first, again, other = (classic.play(entrant, seed).end for seed in "aab")
    assert first == again != other
    assert is_locked(first.cells)


def test_the_coach_plays_until_the_tile_that_is_asked_for():
    report = arena("coach", "--variant", "classic", "--games", "2", "--until", "32")
    assert re.fullmatch(
        r"coach played 2 games, up to 32\nScore: mean \d+, median \d+, best \d+\n"
        r"Reached 32 +100.0% \(2\)\nTime a move: [\d.]+ ms\n",
        report,
    )


def test_a_function_that_slides_nothing_stops_the_series(mybot):
    mybot.write_text("def bot(view, rng): return ['slide left']")
    with pytest.raises(CommandError, match=r"mybot:bot tried 'slide left' on move .* were: slide"):
        classic_json("mybot:bot")


@pytest.mark.slow
def test_several_processes_play_the_same_games_as_one(mybot):
    mybot.write_text("bot = lambda view, rng: [rng.choice(view.legal_actions())]")
    one, two = (classic_json("mybot:bot", "--games", "3", "--processes", n) for n in "12")
    assert {**one, "ms_per_move": 0} == {**two, "ms_per_move": 0}
