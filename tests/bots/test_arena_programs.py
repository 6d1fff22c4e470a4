import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from games.bots.arena import Entrant, classic, programs
from games.bots.arena.entrants import Forfeit, find, one_game
from games.bots.ex.arena import ARENA as EX
from tests.bots.arena_command import DOC, arena

VIEW = classic.View((0,) * 12 + (4, 2, 0, 0), 4, 1)
FIRST_LEGAL = (
    r"""while read -r view; do view=${view##*[}; view=${view#?}; echo "${view%%\"*}"; done"""
)

pytestmark = pytest.mark.usefixtures("mybot")


def answer(command, view=VIEW):
    entrant = find(f"exec:{command}", {})
    with one_game(entrant):
        return entrant.ask(view, Random(), "here", "")


def test_the_example_in_the_docs_plays_every_variant(monkeypatch):
    source = re.findall(r"```python\n(.*?)```", DOC, re.S)[2]
    Path("corner.py").write_text(source)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    args = shlex.split(re.search(r'^tiledeck arena ("exec:.*)', DOC, re.M)[1])
    reports = [arena(*args)] + [
        arena(args[0], "medium", "--variant", variant, "--games", "1")
        for variant in ("ex", "versus")
    ]
    assert len(source.splitlines()) == 10
    assert re.search(r"Reached (64|128) +100.0% \(5\)", reports[0])
    assert not any("forfeited" in report for report in reports)


def test_the_view_of_classic_is_as_the_docs_show_it():
    answer("head -n 1 > view; echo up")
    assert f"```json\n{Path('view').read_text()}```" in DOC


def test_the_view_of_a_duel_has_named_fields_and_no_secrets():
    passer = Entrant("passer", lambda view, rng: ["end"])
    program = EX.find("""exec:while read -r view; do echo "$view" > view; echo end; done""")
    EX.play((program, passer), "secret", max_turns=4)
    view = json.loads(Path("view").read_text())
    assert view["history"][0].keys() == {"seat", "board", "action"}
    assert view["piles"][1] == {"hand": 5, "deck": 5, "discard": 0}
    assert (view["clock_ms"][1] > 0, view["legal_actions"][-1], view["revealed"]) == (
        1,
        "end",
        None,
    )
    assert "secret" not in str(view)


@pytest.mark.parametrize(
    "written", [r"slide up\r\n", r"  SLIDE \t Up \n", r"Up\n\n", r'\n"up"\n', r"\357\273\277up\n"]
)
def test_an_answer_is_read_as_it_was_meant(written):
    assert answer(f"read view; printf '{written}'") == ["slide up"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("./nowhere", r"couldn’t be started \(the command was not found\)"),
        ("touch bot; ./bot", r"couldn’t be started \(it is not executable\)"),
        ("read view; exit 3", "exited with status 3 and no answer"),
        ("kill -KILL $$", "was killed by signal 9"),
        ("yes up | dd bs=8192 2>/dev/null", r"flooded its output with 'up\\nup.*…"),
        (r"printf 'thinking\nup\n'", "answered with more than one line, 'thinking"),
        ("echo sideways", "tried 'sideways'"),
        (r"printf '\377\n'", "tried '�'"),
    ],
)
def test_a_program_forfeits_with_its_fault_named(command, message):
    played = classic.play(find(f"exec:{command}", {}), "seed", transcribe=True)
    assert re.match(f"exec:{re.escape(command)} {message}.* on move 1 of deal seed", played.fault)
    assert played.transcript[-1] == f"Forfeited: {played.fault}"


@pytest.mark.parametrize(
    ("view", "message"),
    [
        (VIEW, "gave no answer in 0.1 s"),
        (VIEW._replace(score="9" * 2**21), "didn’t read its input"),
    ],
    ids=["hangs", "never reads"],
)
def test_no_wait_is_without_a_limit(monkeypatch, view, message):
    monkeypatch.setattr(programs, "START_UP", 0.05)
    entrant = find("exec:sleep 600", {}, time_limit=0.05)
    with pytest.raises(Forfeit, match=message), one_game(entrant):
        entrant.ask(view, Random(), "here", "")


def test_only_a_games_first_answer_has_time_to_start_up():
    entrant = find("exec:read view; sleep 0.1; echo up; sleep 600", {}, time_limit=0.01)
    with one_game(entrant):
        assert entrant.ask(VIEW, Random(), "here", "") == ["slide up"]
        with pytest.raises(Forfeit, match=r"no answer in 0\.01 s"):
            entrant.ask(VIEW, Random(), "here", "")


@pytest.mark.parametrize("variant", ["ex", "versus"])
def test_a_forfeit_loses_that_game_and_the_next_starts_afresh(capfd, variant):
    Path("bot").write_text(
        f"[ -e tried ] || {{ touch tried; echo oh dear >&2; echo what; exit; }}\n{FIRST_LEGAL}\n"
        "echo input closed >&2"
    )
    report = arena("medium", "exec:sh bot", "--variant", variant, "--games", "2", "--save", "games")
    said = capfd.readouterr().err
    assert report.endswith("\nexec:sh bot forfeited 1 of 2\n")
    assert "Game 1 is forfeited: exec:sh bot tried 'what' on turn" in said
    assert said.count("oh dear") == said.count("input closed") == 1
    assert "tried 'what'" in Path("games/game-1-won.txt").read_text()


def test_what_a_program_started_ends_with_its_game():
    os.mkfifo("held")
    reader = os.open("held", os.O_RDONLY | os.O_NONBLOCK)
    answer("exec 3> held; sleep 600 & echo up")
    os.set_blocking(reader, True)
    with os.fdopen(reader, "rb") as held:
        assert held.read() == b""  # This returns once no process holds the other end.


@pytest.mark.slow
@pytest.mark.sweep
@pytest.mark.parametrize("processes", ["1", "2"])
@pytest.mark.parametrize(
    ("send", "number", "status"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -9)],
    ids=["ctrl-c", "killed"],
)
def test_no_process_outlives_the_arena(tmp_path, processes, send, number, status):
    bot = "exec:trap '' INT TERM HUP; sleep 600 & echo started >&2; sleep 600"
    command = [Path(sys.executable).with_name("tiledeck"), "arena", bot, "--variant", "classic"]
    with subprocess.Popen(
        [*command, "--processes", processes, "--time-limit", "600"],
        env={"PATH": os.environ["PATH"], "TILEDECK_DATA_DIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        process_group=0,
    ) as running:
        for _ in range(int(processes)):
            assert any(b"started" in line for line in running.stderr)
        send(running.pid, number)
        # Every one of them holds this pipe, so it closes only when all have ended.
        said = running.communicate(timeout=60)[1]
    assert running.returncode == status
    assert b"Traceback" not in said
