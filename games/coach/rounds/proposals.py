"""Proposes a limit and star marks for a board and a goal, in short searches.

The searches don't depend on a limit, so their findings hold for any that the maker then chooses.
"""

import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Self

from games.coach.rounds import prover, simulation, standards
from games.coach.rounds.deal import Deal
from games.coach.rounds.players import DISTINCT_GAMES, MINDLESS, Style
from games.coach.rounds.simulation import Results
from games.rules.terms import Terms

MOST_MOVES = 500
"""No longer clear is looked for."""

_SECONDS = 3
"""For one search."""
_SECONDS_WITH_NO_CLEAR = 8
"""Longer, since a round is refused if the search gives up."""
_WIDTHS = (12, 100, 800)
_GOOD_GAMES = 12
_MINDLESS_GAMES = 40


class Findings(NamedTuple):
    solution: str = ""
    """The shortest clear found, as letters; empty if none was."""
    fewest: int = 1
    """A proven lower bound on the moves of any clear."""
    results: Mapping[Style, Results] = {}

    @property
    def is_impossible(self) -> bool:
        return self.fewest > MOST_MOVES

    def dump(self) -> dict[str, Any]:
        return {"format": 1, **self._asdict()}

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        results = {Style(style): Results(*each) for style, each in stored["results"].items()}
        return cls(stored["solution"], stored["fewest"], results)


def without_marks(terms: Terms) -> Terms:
    """The terms that are searched."""
    return replace(terms, limit=MOST_MOVES, two_stars=0, three_stars=0)


def proposed(terms: Terms, findings: Findings) -> Terms:
    """A limit that a good player usually meets, with three stars for one of their fast games.

    Where that player fails too often, the limit leaves some room beyond the solution.
    """
    shortest = len(findings.solution)
    good = findings.results.get(Style.GOOD_WITH_SLIPS)
    suggested = good and standards.suggest_marks(terms, standards.DAILY, good)
    # On a puzzle with a trick, that player may clear only long after missing the trick.
    if suggested and suggested.limit <= 2 * shortest + 2:
        limit, fast = suggested.limit, suggested.limit - suggested.three_stars
    else:
        limit, fast = math.ceil(shortest * 1.4), math.floor(shortest * 1.1)
    fast = min(max(fast, shortest), MOST_MOVES - 2)
    spare = max(min(limit, MOST_MOVES) - fast, 2)
    return replace(terms, limit=fast + spare, two_stars=math.ceil(spare / 2), three_stars=spare)


def _look_for_clear(width: int, terms: Terms, seed: str, findings: Findings) -> Findings:
    if findings.is_impossible or len(findings.solution) == findings.fewest:
        return findings
    # Two moves are kept back, for the star marks to fit under the highest limit.
    longest = len(findings.solution) - 1 if findings.solution else MOST_MOVES - 2
    seconds = _SECONDS if findings.solution else _SECONDS_WITH_NO_CLEAR
    moves, fewest = prover.clear_within(longest, terms, seed, width, seconds)
    fewest = max(fewest, findings.fewest)
    if not (moves or findings.solution) and fewest > longest:
        fewest = MOST_MOVES + 1
    return findings._replace(solution=moves or findings.solution, fewest=fewest)


def _simulate(
    styles: tuple[Style, ...], games: int, terms: Terms, seed: str, findings: Findings
) -> Findings:
    """The styles take turns, so that each has had some games if the time runs out."""
    if not findings.solution:
        return findings
    deal, until = Deal(terms, seed), time.time() + _SECONDS
    lengths: dict[Style, list[int]] = {}
    with suppress(TimeoutError):
        for game in range(games):
            for style in styles:
                if game < DISTINCT_GAMES.get(style, games):
                    moves = simulation.play(style, game, deal, until)
                    lengths.setdefault(style, []).append(len(moves))
    results = {
        style: Results(len(each), sorted(filter(None, each))) for style, each in lengths.items()
    }
    return findings._replace(results={**findings.results, **results})


class Search(NamedTuple):
    name: str
    run: Callable[[Terms, str, Findings], Findings]


SEARCHES = (
    *(Search("clear", partial(_look_for_clear, width)) for width in _WIDTHS),
    Search("good", partial(_simulate, (Style.GOOD_WITH_SLIPS,), _GOOD_GAMES)),
    Search("mindless", partial(_simulate, MINDLESS, _MINDLESS_GAMES)),
)
"""In order. Each adds to the findings of those before it."""
