"""How a daily attempt compares with the accounts' attempts of that day."""

import math
from typing import NamedTuple

from django.db.models import Sum
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.records.models.rankings import Band, Entry, Kind, Ranking
from games.records.rankings.results import open_rankings
from games.solo.models import Run

_MOST_BARS = 10
_LEAST_BARS = 6
_LOST = 0
"""The value that the rankings store for a lost attempt."""


class Bar(NamedTuple):
    moves: range | None
    """None for the attempts that were lost."""
    attempts: int
    is_own: bool

    @property
    def label(self) -> str:
        if self.moves is None:
            return pgettext("attempts that were not cleared", "Lost")
        if len(self.moves) == 1:
            return str(self.moves[0])
        return _("%(fewest)s to %(most)s") % {"fewest": self.moves[0], "most": self.moves[-1]}


class Histogram(NamedTuple):
    bars: list[Bar]
    """The attempts of other accounts and the player's own, fewest moves first."""
    others: int
    beaten: int
    level: int
    """How many of the others had the same result."""


def histogram_for(run: Run) -> Histogram | None:
    """None unless the attempt counted, today or yesterday."""
    ranking = Ranking(Kind.DAILY, run.day)
    if not (run.ending and run.is_ranked and ranking in open_rankings(timezone.now())):
        return None
    bands = Band.objects.filter(ranking=ranking.key).values_list("floor")
    others: dict[int, int] = dict(bands.annotate(total=Sum("entries")).filter(total__gt=0))
    own = run.moves_made if run.stars else _LOST
    if Entry.objects.filter(player=run.player_id, ranking=ranking.key).exists():
        # The bands count the player's own attempt too.
        others[own] = max(others.get(own, 0) - 1, 0)
    everyone = others | {own: others.get(own, 0) + 1}
    # Another attempt may have been played under a higher limit than this one.
    ends = everyone.keys() - {_LOST} | {run.terms.limit}
    bars = [
        Bar(moves, sum(everyone.get(count, 0) for count in moves), own in moves)
        for moves in _spans(min(ends), max(ends))
    ]
    worse = (moves for moves in others if own != _LOST and (moves == _LOST or moves > own))
    return Histogram(
        [*bars, Bar(None, everyone.get(_LOST, 0), own == _LOST)],
        others=sum(others.values()),
        beaten=sum(others[moves] for moves in worse),
        level=others.get(own, 0),
    )


def _spans(fewest: int, most: int) -> list[range]:
    """Equal spans of moves that end at `most` and reach back to `fewest`."""
    covered = most - fewest + 1
    width = math.ceil(covered / _MOST_BARS)
    count = max(math.ceil(covered / width), min(_LEAST_BARS, most // width))
    stops = range(most + 1 - (count - 1) * width, most + 2, width)
    return [range(max(stop - width, 1), stop) for stop in stops]
