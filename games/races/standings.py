"""Who is ahead: in a running race, in one that is over, and over a series.

Places are never stored, so past races stay right when a racer is removed or let back in.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import Value
from django.db.models.functions import Coalesce

from games.races.models import Entry, Race


class Row(NamedTuple):
    place: int
    score: int
    racer_id: int
    entry_id: int
    name: str
    largest_tile: int
    run_id: int | None
    is_locked: bool
    """Always False once the race is over."""


class Total(NamedTuple):
    place: int
    racer_id: int
    name: str
    points: int
    wins: int


def places(scores: Sequence[int]) -> list[int]:
    """The place of each score, from the highest down. Equal scores share one.

    >>> places([90, 40, 40, 8])
    [1, 2, 2, 4]
    """
    first_with: dict[int, int] = {}
    return [first_with.setdefault(score, position) for position, score in enumerate(scores, 1)]


def live(race: Race) -> tuple[Row, ...]:
    # A player who is deleted in mid-race leaves an entry with neither a run nor a result.
    entries = race.entries.shown().exclude(run=None, racer__player=None)
    found = entries.annotate(
        score_now=Coalesce("run__score", "score"),
        tile_now=Coalesce("run__largest_tile", "largest_tile"),
    ).values_list("score_now", "racer", "pk", "name", "tile_now", "run", "run__ending")
    return _with_places(found.order_by("-score_now", "pk"))


def final(race: Race) -> tuple[Row, ...]:
    entries = race.entries.shown().order_by("-score", "pk")
    return _with_places(
        entries.values_list("score", "racer", "pk", "name", "largest_tile", "run", Value(""))
    )


def _with_places(query: Iterable[tuple[Any, ...]]) -> tuple[Row, ...]:
    """Each result has the fields of a Row from `score` to `run_id`, and then its run's ending."""
    results = list(query)
    scores = [score for score, *_ in results]
    return tuple(
        Row._make((place, *fields, bool(ending)))
        for place, (*fields, ending) in zip(places(scores), results, strict=True)
    )


def totals(race: Race) -> tuple[Total, ...]:
    """The series up to this race, with each racer under the name that they last raced with."""
    entries = Entry.objects.results().filter(
        race__series=race.series_id, race__number__lte=race.number
    )
    results = entries.order_by("race__number", "-score", "pk")
    names: dict[int, str] = {}
    top_scores: dict[int, int] = {}
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for race_id, racer_id, name, score in results.values_list("race", "racer", "name", "score"):
        names[racer_id] = name
        points[racer_id] += score
        if score and score == top_scores.setdefault(race_id, score):
            wins[racer_id] += 1
    ranked = sorted(points, key=lambda racer_id: (-points[racer_id], racer_id))
    return tuple(
        Total(place, racer_id, names[racer_id], points[racer_id], wins[racer_id])
        for place, racer_id in zip(places([points[each] for each in ranked]), ranked, strict=True)
    )
