import itertools
import random
from types import SimpleNamespace

import pytest

from games.coach.rounds import prover
from games.coach.rounds.prover import prove, prove_all, stars_for
from games.rules import Direction, runs
from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from games.solo import reports
from tests.rules.boards import board

AMPLE = 120
TILE_16 = Goal(GoalKind.TILE, tile=16)
GOALS = [
    TILE_16,
    Goal(GoalKind.SCORE, count=28),
    Goal(GoalKind.TILES, tile=8, count=2),
    Goal(GoalKind.MERGES, tile=4, count=2),
    Goal(GoalKind.COMBO, count=2),
]


def best_stars(terms, seed):
    """By trying every way to play, with the rules alone."""
    positions = {runs.opening(terms, seed)}
    for made in range(1, terms.limit + 1):
        steps = (runs.advance(p, way, terms, seed) for p in positions for way in Direction)
        positions = {step.after for step in steps if step}
        if any(runs.outcome(p, terms) is runs.Outcome.CLEARED for p in positions):
            return terms.stars(made)
    return 0


@pytest.mark.parametrize("side", [4, 5])
@pytest.mark.parametrize("goal", GOALS, ids=str)
def test_a_proof_clears_the_round_by_the_rules(side, goal):
    terms = Terms(side, goal, 30, 5, 15)
    proof = prove(terms, "seed", AMPLE)
    outcomes = [runs.outcome(step.after, terms) for step in runs.replay(proof.moves, terms, "seed")]
    assert outcomes == [None] * (len(proof.moves) - 1) + [runs.Outcome.CLEARED]
    assert proof.stars == terms.stars(len(proof.moves)) == 3
    assert reports.proof(proof).endswith(f"with three stars, on move {len(proof.moves)}.")


def test_verdicts_on_short_rounds_agree_with_trying_everything():
    rng, verdicts = random.Random(1), set()
    for seed, goal in enumerate(GOALS * 8):
        opening = [rng.choice([2, 2, 4]) for _ in range(rng.randint(2, 5))]
        opening += [0] * (16 - len(opening))
        rng.shuffle(opening)
        tiles = (NewTile(rng.randrange(16), 4),)
        terms = Terms(4, goal, 5, 1, 2, tuple(opening), tiles)
        proof = prove(terms, str(seed), AMPLE)
        assert proof.stars == proof.most_stars == best_stars(terms, str(seed)), terms
        verdicts.add(proof.stars)
    assert verdicts == {0, 1, 2, 3}


def test_a_goal_too_large_for_the_limit_is_impossible():
    proof = prove(Terms(5, Goal(GoalKind.TILE, tile=2048), 300, 10, 20), "seed", AMPLE)
    assert proof.is_impossible
    assert "can’t be cleared" in reports.proof(proof)


def test_a_round_that_must_lock_is_impossible():
    terms = Terms(3, Goal(GoalKind.TILE, 512), 900, 1, 2, board("32 32 8 / 16 128 16 / 8 256 8"))
    assert prove(terms, "seed", AMPLE).is_impossible


def test_a_search_out_of_time_stops_and_claims_nothing(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(prover, "time", SimpleNamespace(monotonic=clock.__next__))
    proof = prove(Terms(5, Goal(GoalKind.TILE, tile=512), 330, 30, 60), "seed", 500)
    assert next(clock) == 501
    assert (proof.stars, proof.is_impossible) == (0, False)
    assert "one may exist" in reports.proof(proof)


def test_an_endless_game_cannot_be_proved():
    with pytest.raises(ValueError, match="no goal"):
        prove(Terms(4), "seed", AMPLE)


def test_many_rounds_share_one_deadline_and_a_hard_one_starves_no_other(monkeypatch):
    clock = itertools.count()
    ticking = SimpleNamespace(monotonic=clock.__next__, time=clock.__next__)
    monkeypatch.setattr(prover, "time", ticking)
    hard = Terms(5, Goal(GoalKind.TILE, tile=512), 330, 30, 60)
    easy = Terms(4, TILE_16, 30, 5, 15)
    proofs = prove_all([(hard, "a", ""), (easy, "b", ""), (hard, "c", "")], 1500)
    assert [proof.stars for proof in proofs] == [0, 3, 0]
    assert 1500 <= next(clock) < 1510


@pytest.mark.parametrize(
    ("moves", "stars"), [("l", 3), ("dl", 2), ("", 0), ("d", 0), ("u", 0), ("ld", 0)]
)
def test_moves_earn_stars_only_if_they_end_in_the_clear(moves, stars):
    terms = Terms(4, TILE_16, 5, 3, 4, board("8 8 . . / . . . . / . . . . / . . . ."))
    assert stars_for(moves, terms, "seed") == stars
