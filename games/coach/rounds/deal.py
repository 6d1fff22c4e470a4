"""A round on one seed, as the prover and the simulated players play it."""

from functools import cache, partial

from games.coach.lines import Board, pack, with_rank
from games.coach.rounds.evaluator import evaluator_for
from games.rules import runs
from games.rules.terms import Terms


class Deal:
    """Caches the seed's tiles, so that many games on one seed share the hashing."""

    def __init__(self, terms: Terms, seed: str) -> None:
        if terms.goal is None:
            raise ValueError("An endless game has no goal to play for.")
        self.terms, self.seed = terms, seed
        self.evaluator = evaluator_for(terms.side, terms.goal)
        self.opening = pack(runs.opening(terms, seed).cells)
        self.tile_after = cache(partial(runs.tile_after, terms=terms, seed=seed))

    def with_new_tile(self, board: Board, moves_made: int) -> Board:
        value, ranking = self.tile_after(moves_made)
        cell = next(cell for cell in ranking if not board[cell])
        return with_rank(board, cell, value.bit_length() - 1)
