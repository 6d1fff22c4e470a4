import numpy as np
import pytest

from games.coach import luck
from games.coach.evaluations import heuristic
from games.rules import runs
from games.rules.chance import NewTile
from games.rules.terms import Terms
from tests.coach.simulated import at_random, play, reading

CLASSIC = Terms(4)


def test_ranks_allow_for_unequal_chances_and_ties():
    values = np.array([5, 9, 5, -np.inf, 1, 1, 2, 1])
    chances = np.array([0.45, 0.05, 0.45, 0.05, 0.9, 0.1, 0.9, 0.1])
    ranks = luck.centred_ranks(values, chances, moves=np.array([0, 0, 0, 0, 1, 1, 2, 2]))
    assert ranks.tolist() == [0, 0.475, 0, -0.475, 0, 0, 0.05, -0.45]


def test_the_figures_of_honest_runs_are_standard():
    seeds = [f"honest/{number}" for number in range(40)]
    played = zip(play(at_random, CLASSIC, seeds, 40), seeds, strict=True)
    figures = [luck.of_run(letters, CLASSIC, seed).figure for letters, seed in played]
    assert np.mean(figures) == pytest.approx(0, abs=0.5)
    assert np.std(figures) == pytest.approx(1, abs=0.35)


def test_the_tiles_are_kind_to_a_player_who_reads_them():
    (letters,) = play(reading(heuristic), Terms(3), ["reader"], 150)
    assert luck.of_run(letters, Terms(3), "reader").kinder_than > 0.99


def test_inherited_moves_and_fixed_tiles_are_left_out():
    terms = Terms(4, first_tiles=(NewTile(0, 4),) * 10)
    (letters,) = play(at_random, terms, ["seed"], 30)
    assert luck.of_run(letters[:10], terms, "seed") == luck.Luck()
    assert luck.of_run(letters, terms, "seed", skipped=25).moves == 5

    start = list(runs.replay(letters[:25], terms, "seed"))[-1].after
    first_part = luck.of_run(letters[:25], terms, "seed")
    in_parts = luck.after_moves(first_part, letters[25:], terms, "seed", start)
    assert in_parts == pytest.approx(luck.of_run(letters, terms, "seed"))
