"""A round's limit and star marks, from how the simulated players fare in it."""

import math
from dataclasses import replace

from games.bots.solo.players import Results
from games.rules.goals import GoalKind
from games.rules.terms import Terms

_GOOD_PERCENTILE = 80
"""The good player looks only two moves ahead, so this is near the 90th of a deeper search."""
_CASUAL_PERCENTILES = (100, 95, 90, 85, 75, 65, 50, 35)
"""By tier: the share of a casual player's clears that fit within the limit."""
_LEAST_SLACK = 1.1
_MOST_SLACK = (2.0, 1.6, 1.5, 1.45, 1.4, 1.35, 1.3, 1.25)
"""By tier, since the casual player ignores the goal and meets some kinds only by luck."""
_LEAST_SPARE = 9
_LONGEST = 330


def suggest_marks(terms: Terms, tier: int, casual: Results, good: Results) -> Terms | None:
    """The terms with a limit and marks to suit the tier; None if a player never met the goal."""
    stage = min(tier, len(_CASUAL_PERCENTILES)) - 1
    par = good.percentile(_GOOD_PERCENTILE)
    allowed = casual.percentile(_CASUAL_PERCENTILES[stage])
    if par is None or allowed is None:
        return None
    if terms.goal and terms.goal.kind is not GoalKind.COMBO:
        allowed = min(allowed, round(par * _MOST_SLACK[stage]))
    allowed = max(allowed, round(par * _LEAST_SLACK), par + _LEAST_SPARE)
    limit = max(min(5 * math.ceil(allowed / 5), _LONGEST), par + _LEAST_SPARE)
    if tier == 1:
        par += 2
    spare = limit - par
    return replace(terms, limit=limit, two_stars=math.ceil(spare / 2), three_stars=spare)
