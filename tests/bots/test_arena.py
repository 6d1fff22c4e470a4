import json
import pickle
import re
import shlex

import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import Entrant, Tally
from games.bots.ex.arena import ARENA
from games.matches import registry
from tests.bots.arena_command import DOC, arena


@pytest.mark.parametrize("example", [0, 1], ids=["ex", "versus"])
def test_the_examples_in_the_docs_run_and_win(mybot, example):
    mybot.write_text(re.findall(r"```python\n(.*?)```", DOC, re.S)[example])
    report = arena(*shlex.split(re.findall(r"^tiledeck arena (mybot.*)", DOC, re.M)[example]))
    assert float(re.search(r"Score ([\d.]+)% \(95% confidence interval", report)[1]) > 50


def test_the_example_for_versus_plays_classic_too(mybot):
    mybot.write_text(re.findall(r"```python\n(.*?)```", DOC, re.S)[1])
    report = arena(*shlex.split(re.findall(r"^tiledeck arena (mybot.*)", DOC, re.M)[2]))
    assert report.startswith("mybot:greedy played 20 games\nScore: mean ")


@pytest.mark.parametrize("game", registry.games(), ids=lambda game: game.key)
def test_every_built_in_bot_can_be_sent_to_another_process(game):
    for name in game.arena.bots:
        [call] = game.arena.games(game.arena.find(name), game.arena.find("random"), 1, "sent")
        assert pickle.loads(pickle.dumps(call)).args[0].name == name


def test_json_is_all_that_is_printed(mybot, capsys):
    mybot.write_text("def bot(view, rng):\n    print('thinking')\n    return ['end']")
    call_command("arena", "medium", "mybot:bot", "--games", "3", "--seed", "7", "--json")
    assert json.loads(capsys.readouterr().out) == {"games": 3, "wins": 3, "draws": 0, "losses": 0}


def test_each_deal_is_played_from_both_seats_and_400_turns_make_a_draw():
    views = []

    def watcher(view, rng):
        views.append(view)
        return ["end", "ignored, since the turn is over"]

    passer = Entrant("passer", lambda view, rng: ["end"])
    series = ARENA.series(Entrant("watcher", watcher), passer, 2, "s", "win")
    assert [played.score for played in series] == [0.5, 0.5]
    assert [view.seat for view in views] == [0] * 200 + [1] * 200
    assert (views[0].board, views[0].shop) == (views[200].board, views[200].shop)
    assert "win" in views[0].shop


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def bot(view, rng): return 1 / 0", "raised ZeroDivisionError.* line 1 of .*mybot.py"),
        ("def bot(view, rng): raise SystemExit", "raised SystemExit"),
        (
            "def bot(view, rng): return ['buy energy3']",
            "tried 'buy energy3' on turn .*price=7",
        ),
        ("def bot(view, rng): return [3]", "is not text"),
        ("def bot(view, rng): return []", "one or more actions"),
        ("def bot(view, rng): return 'end'", "returned 'end'"),
        ("bot = 3", "not callable"),
        ("", "has no attribute 'bot'"),
        ("def bot(", "SyntaxError"),
    ],
)
def test_a_broken_bot_is_named_with_its_fault(mybot, source, message):
    mybot.write_text(source)
    with pytest.raises(CommandError, match=f"mybot:bot.*{message}"):
        arena("easy", "mybot:bot")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["easy", "expert"], "No bot is called 'expert'. Use easy, medium, hard"),
        (["easy", "nowhere:bot"], "No module named 'nowhere'"),
        (["easy", "easy", "--games", "0"], "1 or more"),
        (["easy", "sound", "--variant", "versus"], "No bot is called 'sound'.*one_ahead"),
        (["easy", "easy", "--variant", "versus", "--shops", "win"], "has no shop"),
        (["easy", "easy", "--variant", "chess"], "invalid choice"),
        (["easy"], "Name an opponent for easy"),
        (["easy", "exec: "], "No bot is called.*exec:COMMAND"),
        (["easy", "--processes", "0", "easy"], "--processes must be 1 or more"),
        (["easy", "easy", "--time-limit", "nan"], "--time-limit must be above 0"),
        (["easy", "easy", "--until", "64"], "only to --variant classic"),
        (["easy", "--variant", "classic"], "No bot is called 'easy'. Use coach"),
        (["exec:node", "bot.js", "--variant", "classic"], "'bot.js' is a second. Put a command"),
        (["coach", "--variant", "classic", "--shops", "win"], "has no shop"),
        (["coach", "--variant", "classic", "--until", "1000"], "must be a tile"),
    ],
)
def test_bad_arguments(mybot, args, message):
    with pytest.raises(CommandError, match=message):
        arena(*args)


def test_the_interval_is_wilsons():
    assert Tally(45, 10, 45).interval == pytest.approx((0.404, 0.596), abs=0.001)
    assert Tally(10, 0, 0).interval == pytest.approx((0.722, 1), abs=0.001)


def test_saved_games_tell_each_turn_and_are_never_overwritten(tmp_path):
    folder = tmp_path / "new" / "games"
    arena("random", "medium", "--games", "2", "--save", str(folder))
    assert sorted(file.name for file in folder.iterdir()) == ["game-1-lost.txt", "game-2-lost.txt"]
    text = (folder / "game-2-lost.txt").read_text("utf-8")
    assert "medium (seat 0) against random (seat 1)" in text
    turn = r"Turn 1: .*\n(  .*\n){3}  Scores: 0 and 0\n  Hand: .*\n  Owns: energy1 ×7, .*\n  Shop: "
    assert re.search(turn, text)
    assert "\n  > end\n" in text
    assert text.splitlines()[-1].startswith("Won by medium (seat 0): ")
    with pytest.raises(CommandError, match="holds games already"):
        arena("random", "medium", "--save", str(folder))
    with pytest.raises(CommandError, match="Can’t save games in"):
        arena("random", "medium", "--save", str(folder / "game-1-lost.txt"))


def test_a_saved_game_of_versus_shows_the_board_and_scores_before_each_slide(tmp_path):
    arena("medium", "random", "--variant", "versus", "--games", "1", "--save", str(tmp_path))
    text = (tmp_path / "game-1-won.txt").read_text("utf-8")
    assert re.search(r"Turn 1: .*\n(  .*\n){4}  Scores: 0 and 0\n  > slide \w+\n\nTurn 2", text)
    assert text.endswith("Won by medium (seat 0): locked\n")


def test_a_versus_bot_that_slides_nowhere_is_named(mybot):
    mybot.write_text("def bot(view, rng): return ['left']")
    with pytest.raises(CommandError, match="mybot:bot tried 'left' on turn"):
        arena("easy", "mybot:bot", "--variant", "versus")
