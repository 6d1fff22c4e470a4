"""All that an admin is told about boards: whether they can be cleared, and by what kind of play."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.prover import Proof, prove_all, stars_for
from games.coach.rounds.simulation import Results, on_seed
from games.coach.rounds.standards import Standard
from games.rules.terms import Terms

_MINDLESS_GAMES = 100
_GOOD_GAMES = 20
"""Shared among the boards, since each takes as long as fifty mindless ones."""


class Candidate(NamedTuple):
    """A board to assess."""

    title: str
    terms: Terms
    seed: str
    standard: Standard
    solution: str = ""
    """The best moves known so far."""

    def dump(self) -> list[Any]:
        return [self.title, self.terms.dump(), self.seed, self.standard, self.solution]

    @classmethod
    def load(cls, stored: list[Any]) -> Self:
        title, terms, seed, standard, solution = stored
        return cls(title, Terms.load(terms), seed, Standard(*standard), solution)


class Assessment(NamedTuple):
    candidate: Candidate
    proof: Proof
    results: dict[Style, Results]
    """On the board's own seed. Empty if no clear is known, or if time ran out."""


def assess_all(candidates: Sequence[Candidate], until: float) -> list[Assessment]:
    """Prove the boards, and simulate them in the time left before `until`, a `time.time()`."""
    games = {Style.GOOD: 1, Style.GOOD_WITH_SLIPS: max(_GOOD_GAMES // len(candidates), 1)}
    games |= dict.fromkeys(MINDLESS, _MINDLESS_GAMES)
    assessments = []
    for candidate, proof in zip(candidates, _proofs(candidates, until), strict=True):
        results = {}
        if proof.stars:
            with suppress(TimeoutError):
                results = on_seed(candidate.terms, candidate.seed, games, until)
        assessments.append(Assessment(candidate, proof, results))
    return assessments


def _proofs(candidates: Sequence[Candidate], until: float) -> list[Proof]:
    """Only boards without a known three-star solution are searched."""
    proofs = []
    for _, terms, seed, _, solution in candidates:
        stars = stars_for(solution, terms, seed)
        proofs.append(Proof(solution if stars else "", stars, 3))
    unproved = [i for i, proof in enumerate(proofs) if proof.stars < 3]
    found = prove_all([(candidates[i].terms, candidates[i].seed) for i in unproved], until)
    for i, proof in zip(unproved, found, strict=True):
        best = max(proofs[i], proof, key=lambda proof: proof.stars)
        proofs[i] = best._replace(most_stars=proof.most_stars)
    return proofs
