"""Reads the rankings. Nothing here grows with the number of players."""

from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum
from django.utils import timezone

from accounts.models import Player
from games.records.models.rankings import Band, Entry, Kind, Ranking
from games.records.rankings.results import open_rankings
from games.solo.models import Run

LISTED = 50


class Standing(NamedTuple):
    place: int
    """Equal values share a place."""
    entry: Entry


def is_ranked(run: Run) -> bool:
    """Whether the run is its player's score in a ranking that can be seen now."""
    keys = {ranking.key for ranking in open_rankings(timezone.now())}
    return not keys.isdisjoint(Entry.objects.filter(run=run).values_list("ranking", flat=True))


def leaders(ranking: Ranking) -> list[Standing]:
    standings: list[Standing] = []
    for place, entry in enumerate(_to_show(ranking).order_by("-value", "player")[:LISTED], 1):
        is_tied = standings and standings[-1].entry.value == entry.value
        standings.append(Standing(standings[-1].place if is_tied else place, entry))
    return standings


def standing_of(player: Player, ranking: Ranking) -> Standing | None:
    for entry in _to_show(ranking).filter(player=player):
        return Standing(place_of(entry.value, ranking), entry)
    return None


def place_of(value: int, ranking: Ranking) -> int:
    """The bands above are summed, and only the entries of the value's own band are counted."""
    band = ranking.band_of(value)
    close = Entry.objects.filter(ranking=ranking.key, value__gt=value, value__lt=band.stop)
    return 1 + _entries_in(ranking, Q(floor__gte=band.stop)) + close.count()


def size_of(ranking: Ranking) -> int:
    return _entries_in(ranking, Q())


def next_above(value: int, ranking: Ranking) -> int | None:
    """The least value that is better than this one."""
    better = Entry.objects.filter(ranking=ranking.key, value__gt=value)
    return better.order_by("value").values_list("value", flat=True).first()


def _entries_in(ranking: Ranking, bands: Q) -> int:
    chosen = Band.objects.filter(bands, ranking=ranking.key)
    return int(chosen.aggregate(total=Sum("entries", default=0))["total"])


def _to_show(ranking: Ranking) -> QuerySet[Entry]:
    entries = Entry.objects.filter(ranking=ranking.key)
    named = ("value", "player__username", "player__is_guest")
    if ranking.kind == Kind.RATING:
        rated = ("player__rating__shown", "player__rating__matches")
        return entries.select_related("player__rating").only(*named, *rated)
    played = ("run__largest_tile", "run__finished_at")
    return entries.select_related("player", "run").only(*named, *played)
