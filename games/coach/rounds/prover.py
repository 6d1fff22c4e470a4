"""Prove that a round can be cleared, by a beam search that knows the coming tiles."""

import math
import time
from collections.abc import Sequence
from contextlib import suppress
from heapq import nlargest
from typing import NamedTuple

from games.coach.lines import Board
from games.coach.rounds.deal import Deal
from games.rules import runs
from games.rules.bounds import enough_tiles_by_move
from games.rules.terms import Terms

_WIDTHS = (12, 50, 200, 800, 3200, 12800)
_WIDTHS_FOR_SHORTEST = (50, 3200)
"""The narrow beam finds a clear at once, and the wide one looks for a shorter one."""


class Proof(NamedTuple):
    moves: str
    """The shortest clear found, as letters; empty if none was."""
    stars: int
    """What those moves earn."""
    most_stars: int
    """No play can earn more. If it is above `stars`, the search gave up before it was sure."""

    @property
    def is_impossible(self) -> bool:
        return self.most_stars == 0


def prove(
    terms: Terms, seed: str, seconds: float = math.inf, widths: Sequence[int] = _WIDTHS
) -> Proof:
    """Look for a three-star clear with ever wider beams, for about `seconds` at most."""
    search = _Search(Deal(terms, seed), time.monotonic() + seconds)
    moves, stars = "", 0
    with suppress(TimeoutError):
        search.rule_out_too_few_tiles()
        for width in widths:
            if stars == terms.stars(search.fewest):
                break
            if found := search.beam(width, len(moves) - 1 if moves else terms.limit):
                # The search uses its own form of board, so the rules check what it found.
                moves, stars = found, stars_for(found, terms, seed)
                assert stars, f"The search and the rules disagree about {moves}."
    return Proof(moves, stars, terms.stars(search.fewest))


def shortest_clear(terms: Terms, seed: str, seconds: float = math.inf) -> str:
    """The shortest clear that is found in about `seconds`, as letters; empty if none is."""
    search, moves = _Search(Deal(terms, seed), time.monotonic() + seconds), ""
    with suppress(TimeoutError):
        for width in _WIDTHS_FOR_SHORTEST:
            moves = search.beam(width, len(moves) - 1 if moves else terms.limit) or moves
            if search.fewest >= (len(moves) or terms.limit + 1):
                break
    assert not moves or stars_for(moves, terms, seed), f"The rules don't accept {moves}."
    return moves


def clear_within(
    longest: int, terms: Terms, seed: str, width: int, seconds: float
) -> tuple[str, int]:
    """One beam's clear of up to `longest` moves, or "", and a lower bound on any clear's moves."""
    search, moves = _Search(Deal(terms, seed), time.monotonic() + seconds), ""
    with suppress(TimeoutError):
        search.rule_out_too_few_tiles()
        if search.fewest <= longest:
            moves = search.beam(width, longest)
    assert not moves or stars_for(moves, terms, seed), f"The rules don't accept {moves}."
    return moves, search.fewest


def prove_all(rounds: Sequence[tuple[Terms, str, str]], until: float) -> list[Proof]:
    """Prove each (terms, seed, known solution) by `until`, a `time.time()`.

    Rounds without a known three-star solution share the time. Any time left over goes to a
    second try at the hard ones.
    """
    proofs = []
    for terms, seed, solution in rounds:
        stars = stars_for(solution, terms, seed)
        proofs.append(Proof(solution if stars else "", stars, 3))
    for _ in range(2):
        unsettled = [i for i, proof in enumerate(proofs) if proof.stars < proof.most_stars]
        for done, i in enumerate(unsettled):
            terms, seed, _solution = rounds[i]
            again = prove(terms, seed, (until - time.time()) / (len(unsettled) - done))
            best = max(proofs[i], again, key=lambda proof: proof.stars)
            proofs[i] = best._replace(most_stars=min(proofs[i].most_stars, again.most_stars))
    return proofs


def stars_for(moves: str, terms: Terms, seed: str) -> int:
    """What these moves earn by the real rules; 0 unless the last of them clears the round."""
    try:
        *earlier, last = (runs.outcome(s.after, terms) for s in runs.replay(moves, terms, seed))
    except ValueError:
        return 0
    return terms.stars(len(moves)) if last is runs.Outcome.CLEARED and not any(earlier) else 0


class _Search:
    def __init__(self, deal: Deal, deadline: float) -> None:
        self._deal, self._deadline = deal, deadline
        self.fewest = 1
        """A proven lower bound on the moves of any clear."""

    def rule_out_too_few_tiles(self) -> None:
        for is_enough in enough_tiles_by_move(self._deal.terms, self._deal.seed):
            self._check_time()
            if is_enough:
                return
            self.fewest += 1

    def beam(self, width: int, limit: int) -> str:
        """A clear in `limit` moves at most, keeping the `width` best positions after each."""
        evaluator = self._deal.evaluator
        paths: dict[tuple[Board, int], str] = {(self._deal.opening, 0): ""}
        kept_all = True
        for made in range(limit):
            following = {}
            for (board, count), path in paths.items():
                self._check_time()
                for direction, slid, counted in evaluator.moves(board, count):
                    after = self._deal.with_new_tile(slid, made)
                    if evaluator.is_met(after, counted):
                        return path + direction[0]
                    following[after, counted] = path + direction[0]
            if kept_all:
                self.fewest = max(self.fewest, made + 2 if following else limit + 1)
            if not following:
                break
            kept_all = kept_all and len(following) <= width
            best = nlargest(width, following, key=lambda position: evaluator.estimate(*position))
            paths = {position: following[position] for position in best}
        return ""

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeoutError
