"""Best scores, ratings and daily results, ranked among accounts."""

from games.records.rankings.keeper import rebuild
from games.records.rankings.standings import is_ranked

__all__ = ["is_ranked", "rebuild"]
