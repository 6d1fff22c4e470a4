"""The browser's copy of the rules, run here by Node, agrees with the server's."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from games.rules import Direction, runs
from games.rules.chance import NewTile, opening_board
from games.rules.goals import Goal, GoalKind
from games.rules.hints import hint_in_run
from games.rules.terms import Terms
from games.solo.play import lookahead
from tests.rules.test_hints import PASSED_OVER
from tests.support.services import program

GOALS = {
    GoalKind.TILE: lambda pick: Goal(GoalKind.TILE, tile=pick([16, 32, 64])),
    GoalKind.SCORE: lambda pick: Goal(GoalKind.SCORE, count=pick(range(20, 300))),
    GoalKind.TILES: lambda pick: Goal(GoalKind.TILES, pick([4, 8, 16]), pick([2, 3, 4])),
    GoalKind.MERGES: lambda pick: Goal(GoalKind.MERGES, pick([2, 4, 8]), pick([1, 3, 5])),
    GoalKind.COMBO: lambda pick: Goal(GoalKind.COMBO, count=pick([1, 2, 5])),
}

TESTS = Path(__file__).parents[2]


def in_node(function, cases):
    """What a function of tests/js/rules/answer.js gives for each case."""
    command = [program("node"), TESTS / "js/rules/answer.js", function]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))


def test_the_slide_cases():
    lines = (TESTS / "data/slides.jsonl").read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    assert in_node("slide", cases) == [
        [
            *(case[name] for name in ("after", "points", "moved", "locked")),
            list(runs.slide(case["board"], case["direction"]).destinations),
        ]
        for case in cases
    ]


def test_a_seed_deals_the_same_tiles():
    seeds = [*(f"{number:032x}" for number in range(100)), "", "round 3/é/第一", "x" * 300]
    cases = [(side, seed, n * 997) for side in (3, 4, 5, 6) for n, seed in enumerate(seeds)]
    asked = [{"cellCount": side**2, "seed": seed, "moves": moves} for side, seed, moves in cases]
    tiles = [runs.tile_after(moves, Terms(side), seed) for side, seed, moves in cases]
    assert {tile.value for tile in tiles} == {2, 4}
    assert in_node("deal", asked) == [
        [list(opening_board(side, seed)), tile.value, list(tile.ranking)]
        for (side, seed, _), tile in zip(cases, tiles, strict=True)
    ]


def in_browser(terms):
    """The opening, as rules.js plays it."""
    goal = terms.goal and {
        "kind": terms.goal.kind,
        "tile": terms.goal.tile,
        "target": terms.goal.target,
    }
    run = {"cells": terms.opening, "score": 0, "moves": 0, "tally": 0, "limit": terms.limit}
    return run | {"twoStars": terms.two_stars, "threeStars": terms.three_stars, "goal": goal}


def test_the_hint_cases():
    cases = PASSED_OVER.values()
    assert in_node("hint", [in_browser(terms) for terms, _ in cases]) == [way for _, way in cases]


def random_terms(kind, chance):
    """Boards from bare to nearly full, so that runs end in every way."""
    side = chance.choice([3, 4, 5, 6])
    values = [2, 2, 4, 8, 32, 128, 256, 512, 1024] if kind is None else [2, 4, 8, 128, 256, 512]
    values = [value for value in values if kind is not GoalKind.TILE or value < 16]
    cells = [chance.choice(values) for _ in range(chance.randint(2, side**2 - 1))]
    cells += [0] * (side**2 - len(cells))
    chance.shuffle(cells)
    if kind is None:
        return Terms(side, opening=tuple(cells))
    fixed = (NewTile(chance.randrange(side**2), 4) for _ in range(chance.randrange(4)))
    limit = chance.randint(5, 20)
    return Terms(side, GOALS[kind](chance.choice), limit, 2, 4, tuple(cells), tuple(fixed))


def state_of(position, terms):
    if not terms.goal and position.has_won:
        return "won"
    return runs.outcome(position, terms) or "playing"


def on_the_server(terms, seed, keys):
    position, goal = runs.opening(terms, seed), terms.goal
    for key in keys:
        step = state_of(position, terms) == "playing" and runs.advance(position, key, terms, seed)
        position = step.after if step else position
        cells, score, made, _ = position
        counters = goal and [runs.progress(position, terms), terms.stars(made)]
        state = state_of(position, terms)
        hint = hint_in_run(position, terms) if state == "playing" else None
        yield [list(cells), score, made, state, hint, counters]


@pytest.mark.slow
@pytest.mark.parametrize("count", [100, pytest.param(500, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("kind", [None, *GoalKind])
def test_seeded_runs_go_the_same_way_and_stop_at_the_same_move(kind, count):
    chance, games, expected = random.Random(str(kind)), [], []
    for number in range(count):
        terms, seed = random_terms(kind, chance), f"{kind}/{number}"
        keys = chance.choices(list(Direction), k=24)
        tiles = lookahead.as_text([runs.tile_after(n, terms, seed) for n in range(len(keys))])
        games.append({"run": in_browser(terms), "tiles": tiles, "keys": keys})
        expected.append(list(on_the_server(terms, seed, keys)))

    assert in_node("play", games) == expected
    ends = {moves[-1][3] for moves in expected}
    assert ends >= ({"cleared", "lost"} if kind else {"won", "over", "playing"})
