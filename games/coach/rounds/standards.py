"""How hard a board should be, and the limit and star marks that make it so."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.simulation import Results
from games.rules.terms import Terms

_THREE_STAR_SHARE = 0.25
"""The share of a good player's games that should earn three stars."""


class Standard(NamedTuple):
    """Limits as shares of games: two ceilings for mindless play, and a floor for a good player."""

    mindless_clears: float
    mindless_three_stars: float
    good_clears: float

    def beaten_by(self, results: Mapping[Style, Results], terms: Terms) -> list[Style]:
        """The mindless styles that do better than they should."""
        return [
            style
            for style in MINDLESS
            if results[style].share_with(1, terms) > self.mindless_clears
            or results[style].share_with(3, terms) > self.mindless_three_stars
        ]


DAILY = Standard(0.2, 0.02, 0.8)

_BY_TIER = (
    Standard(1, 1, 1),
    Standard(0.4, 0.05, 0.9),
    *(Standard(0.1, 0.01, good) for good in (0.85, 0.79, 0.73, 0.67, 0.61, 0.55)),
)


def for_tier(tier: int) -> Standard:
    return _BY_TIER[min(tier, len(_BY_TIER)) - 1]


def suggest_marks(terms: Terms, standard: Standard, good: Results) -> Terms | None:
    """The tightest limit that the standard allows; None if the good player fails too often."""
    limit, fast = good.moves_for(standard.good_clears), good.moves_for(_THREE_STAR_SHARE)
    if limit is None or fast is None:
        return None
    if standard.mindless_clears == 1:
        # The first tier is meant to be easy, so a good player's slowest game earns three stars.
        limit, fast = 2 * limit, limit
    spare = max(limit - fast, 2)
    return replace(terms, limit=fast + spare, two_stars=math.ceil(spare / 2), three_stars=spare)
