"""All that an admin is told about boards: whether they can be cleared, and by what kind of play."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.prover import Proof, prove_all
from games.coach.rounds.simulation import Results, on_seed
from games.coach.rounds.standards import Standard
from games.rules.terms import Terms

_MINDLESS_GAMES = 100
_GOOD_GAMES = 20
"""Shared among all the boards, since a good player's game takes as long as 50 mindless ones."""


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
    proofs = prove_all([(c.terms, c.seed, c.solution) for c in candidates], until)
    assessments = []
    for candidate, proof in zip(candidates, proofs, strict=True):
        results = {}
        if proof.stars:
            with suppress(TimeoutError):
                results = on_seed(candidate.terms, candidate.seed, games, until)
        assessments.append(Assessment(candidate, proof, results))
    return assessments
