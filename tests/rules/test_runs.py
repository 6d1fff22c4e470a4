import json
import random
from pathlib import Path

import pytest

from games.rules import Direction, runs
from games.rules.board import is_locked
from games.rules.chance import NewTile, new_tile
from games.rules.goals import Goal, GoalKind
from games.rules.runs import Outcome
from games.rules.terms import BrowserTiles, Terms
from tests.rules.boards import board

ROUND_3 = json.loads((Path(__file__).parents[1] / "data" / "round3.json").read_text())
TILE_16 = Goal(GoalKind.TILE, tile=16)


def end_of(letters, terms):
    *_, last = runs.replay(letters, terms, "seed")
    return last.after


def test_round_3_plays_as_recorded():
    tiles = tuple(NewTile(**step["new_tile"]) for step in ROUND_3["steps"])
    terms = Terms(4, TILE_16, 20, 5, 9, tuple(ROUND_3["start"]), tiles)
    steps = list(runs.replay("ddddddlddll", terms, "any seed"))
    assert [(s.direction, s.slide.points, list(s.after.cells)) for s in steps] == [
        (step["direction"], step["points"], step["board"]) for step in ROUND_3["steps"]
    ]
    assert [runs.outcome(step.after, terms) for step in steps] == [None] * 10 + [Outcome.CLEARED]
    assert (steps[-1].after.score, terms.stars(11)) == (ROUND_3["score"], ROUND_3["stars"])


def test_a_slide_that_changes_nothing_is_no_move():
    terms = Terms(3, opening=board("2 . . / 4 . . / . . ."))
    assert runs.advance(runs.opening(terms, "seed"), Direction.LEFT, terms, "seed") is None
    with pytest.raises(ValueError, match="Move 1, left, slides nothing"):
        end_of("l", terms)


def test_a_fixed_tile_whose_cell_is_taken_keeps_its_value_and_follows_the_ranking():
    terms = Terms(3, opening=board(". . 2 / . . . / . . ."), first_tiles=(NewTile(0, 4),))
    (step,) = runs.replay("l", terms, "seed")
    assert step.tile == (new_tile(step.slide.cells, "seed", 2).cell, 4)


def test_the_goal_comes_before_the_limit():
    terms = Terms(3, TILE_16, limit=1, opening=board("8 8 . / . . . / . . ."))
    assert runs.outcome(end_of("l", terms), terms) is Outcome.CLEARED
    assert runs.outcome(end_of("d", terms), terms) is Outcome.LOST


@pytest.mark.parametrize(
    ("pair", "goal", "outcome"),
    [
        (1024, None, Outcome.WON),
        (512, None, Outcome.OVER),
        (512, Goal(GoalKind.TILE, tile=1024), Outcome.CLEARED),
        (512, Goal(GoalKind.TILE, tile=2048), Outcome.LOST),
    ],
)
def test_a_move_that_locks_the_board_still_counts(pair, goal, outcome):
    terms = Terms(3, goal, limit=50, opening=board(f"{pair} {pair} 8 / 16 32 64 / 32 64 16"))
    position = end_of("l", terms)
    assert is_locked(position.cells)
    assert runs.outcome(position, terms) is outcome


def test_an_endless_run_goes_on_after_2048():
    terms = Terms(3, opening=board("1024 1024 . / . . . / . . ."))
    position = end_of("l", terms)
    assert position.has_won
    assert runs.outcome(position, terms) is None


@pytest.mark.parametrize(("made", "stars"), [(11, 3), (12, 2), (15, 2), (16, 1), (20, 1), (21, 0)])
def test_stars_come_from_the_moves_left(made, stars):
    assert Terms(4, TILE_16, 20, 5, 9).stars(made) == stars


@pytest.mark.parametrize("seed", list("abcdefgh"))
def test_any_run_adds_up_and_replays_from_its_letters(seed):
    rng = random.Random(seed)
    terms = Terms(rng.choice([4, 5]))
    position, steps = runs.opening(terms, seed), []
    while not runs.outcome(position, terms) and len(steps) < 300:
        if step := runs.advance(position, rng.choice(list(Direction)), terms, seed):
            assert sum(step.after.cells) == sum(position.cells) + step.tile.value
            steps.append(step)
            position = step.after
    assert (position.score, position.moves_made) == (sum(s.slide.points for s in steps), len(steps))
    letters = runs.to_letters(step.direction for step in steps)
    assert list(runs.replay(letters, terms, seed)) == steps
    assert list(runs.replay(letters[20:], terms, seed, steps[20].before)) == steps[20:]


@pytest.mark.parametrize(
    "terms", [Terms(5), Terms(3, TILE_16, 20, 5, 9, (2,) + (0,) * 8, (NewTile(3, 4),))]
)
def test_terms_survive_json(terms):
    assert Terms.load(json.loads(json.dumps(terms.dump()))) == terms


def test_a_browsers_seed_deals_the_tiles_after_those_of_the_runs_own():
    plain, terms = Terms(4), Terms(4, browser_tiles=BrowserTiles(3, "browser"))
    assert [runs.tile_after(made, terms, "own") for made in range(6)] == [
        runs.tile_after(made, plain, "own" if made < 3 else "browser") for made in range(6)
    ]
    assert Terms.load(json.loads(json.dumps(terms.dump()))) == terms
    assert (plain.dump()["format"], terms.dump()["format"]) == (1, 2)
    assert repr(plain).endswith("opening=(), first_tiles=())"), "Tickets hold a digest of it."


def test_terms_in_an_unknown_format_are_refused():
    with pytest.raises(ValueError, match="newer"):
        Terms.load(Terms(4).dump() | {"format": 3})
