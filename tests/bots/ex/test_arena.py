import json
import re
import shlex
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.bots.ex.arena import Entrant, Tally, series

DOC = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.fixture
def mybot(tmp_path, monkeypatch):
    """The file of a user's bot, in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path / "mybot.py"
    sys.modules.pop("mybot", None)


def arena(*args):
    out = StringIO()
    call_command("arena", *args, stdout=out)
    return out.getvalue()


def test_the_example_in_the_docs_runs_and_beats_easy(mybot):
    mybot.write_text(re.search(r"```python\n(.*?)```", DOC, re.S)[1])
    report = arena(*shlex.split(re.search(r"^tiledeck arena (mybot.*)", DOC, re.M)[1]))
    assert float(re.search(r"Score ([\d.]+)% \(95% confidence interval", report)[1]) > 50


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
    assert list(series(Entrant("watcher", watcher), passer, 2, "s", "win")) == [0.5, 0.5]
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
    ],
)
def test_bad_arguments(mybot, args, message):
    with pytest.raises(CommandError, match=message):
        arena(*args)


def test_the_interval_is_wilsons():
    assert Tally(45, 10, 45).interval == pytest.approx((0.404, 0.596), abs=0.001)
    assert Tally(10, 0, 0).interval == pytest.approx((0.722, 1), abs=0.001)
