"""Reads the rankings. No query here gets slower as the site gains players."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import FilteredRelation, Q, QuerySet, Sum
from django.utils import timezone

from accounts.models import Player
from games.records.models.rankings import Band, Entry, Ranking
from games.records.rankings.results import open_rankings
from games.solo.models import Run

LISTED = 50


class Standing(NamedTuple):
    """A row of a ranking, as plain values, so that its HTML can be cached."""

    place: int
    """Equal values share a place."""
    value: int
    player_id: int
    name: str
    run_id: int | None
    largest_tile: int | None
    finished_at: datetime | None
    rating: int | None
    matches: int | None


def is_ranked(run: Run) -> bool:
    """Whether the run is its player's score in a ranking that can be seen now."""
    keys = {ranking.key for ranking in open_rankings(timezone.now())}
    return not keys.isdisjoint(Entry.objects.filter(run=run).values_list("ranking", flat=True))


def leaders(ranking: Ranking) -> list[Standing]:
    standings: list[Standing] = []
    for place, row in enumerate(_rows(ranking).order_by("-value", "player")[:LISTED], 1):
        is_tied = standings and standings[-1].value == row[0]
        standings.append(Standing(standings[-1].place if is_tied else place, *row))
    return standings


def standing_of(player: Player, ranking: Ranking) -> Standing | None:
    for row in _rows(ranking).filter(player=player):
        return Standing(place_of(row[0], ranking), *row)
    return None


def place_of(value: int, ranking: Ranking) -> int:
    """The bands above are summed, and only the entries of the value's own band are counted."""
    band = ranking.band_of(value)
    close = Entry.objects.filter(ranking=ranking.key, value__gt=value, value__lt=band.stop)
    return 1 + size_of(ranking, from_floor=band.stop) + close.count()


def size_of(ranking: Ranking, from_floor: int = 0) -> int:
    bands = Band.objects.filter(ranking=ranking.key, floor__gte=from_floor)
    return int(bands.aggregate(total=Sum("entries", default=0))["total"])


def next_above(value: int, ranking: Ranking) -> int | None:
    """The least value that is better than this one."""
    better = Entry.objects.filter(ranking=ranking.key, value__gt=value)
    return better.order_by("value").values_list("value", flat=True).first()


def _rows(ranking: Ranking) -> QuerySet[Entry, tuple[Any, ...]]:
    """The fields of a Standing after its place."""
    named = ("value", "player", "player__username")
    played = ("run", "run__largest_tile", "run__finished_at")
    rating = FilteredRelation("player__ratings", condition=Q(player__ratings__game=ranking.game))
    entries = Entry.objects.filter(ranking=ranking.key).alias(rating=rating)
    return entries.values_list(*named, *played, "rating__shown", "rating__matches")
