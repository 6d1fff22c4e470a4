"""Search for the solo game: the round prover, simulated players and the coach."""

from games.bots.solo.prover import Proof, prove, prove_all, stars_for

__all__ = ["Proof", "prove", "prove_all", "stars_for"]
