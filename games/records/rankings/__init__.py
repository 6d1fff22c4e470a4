"""Best scores, ratings and daily results, ranked among accounts."""

from games.records.rankings.standings import is_ranked
from games.records.rankings.writer import rebuild

__all__ = ["is_ranked", "rebuild"]
