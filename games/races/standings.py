"""Who is ahead: in a race that is on, in one that is over, and over a series."""

from typing import NamedTuple

from django.db.models import Count, F, Min, Q, Sum

from games.races.models import Entry, Race, Status


class Row(NamedTuple):
    place: int
    racer_id: int
    name: str
    score: int
    largest_tile: int
    run_id: int | None
    is_locked: bool
    """Shown only while the race is on."""


class Total(NamedTuple):
    place: int
    racer_id: int
    name: str
    points: int
    wins: int


def live(race: Race) -> tuple[Row, ...]:
    """The highest score leads, and of equal scores the one reached first."""
    entries = race.entries.exclude(racer__status=Status.REMOVED).filter(run__isnull=False)
    ranked = entries.order_by("-run__score", F("run__scored_at").asc(nulls_last=True), "pk")
    found = ranked.values_list(
        "racer", "racer__name", "run__score", "run__largest_tile", "run", "run__ending"
    )
    return tuple(
        Row(place, racer_id, name, score, tile, run_id, bool(ending))
        for place, (racer_id, name, score, tile, run_id, ending) in enumerate(found, 1)
    )


def final(race: Race) -> tuple[Row, ...]:
    placed = race.entries.exclude(place=None).order_by("place")
    found = placed.values_list("place", "racer", "racer__name", "score", "largest_tile", "run")
    return tuple(Row._make((*result, False)) for result in found)


def totals(race: Race) -> tuple[Total, ...]:
    """The series up to this race. Of equal sums, the one with the better best place leads."""
    entries = Entry.objects.filter(race__series=race.series_id, race__number__lte=race.number)
    sums = (
        entries.exclude(place=None)
        .exclude(racer__status=Status.REMOVED)
        .values("racer")
        .annotate(points=Sum("score"), wins=Count("pk", filter=Q(place=1)), best=Min("place"))
        .order_by("-points", "best", "racer")
        .values_list("racer", "racer__name", "points", "wins")
    )
    return tuple(Total(place, *total) for place, total in enumerate(sums, 1))
