"""Who is ahead: in a running race, in one that is over, and over a series.

Places are never stored, so past races stay right when a racer is removed or let back in.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from django.db.models import Value
from django.db.models.functions import Coalesce

from games.races.models import Entry, Race, Start

_OPEN_RACE_COLUMNS = (
    "deadline",
    "finished_at",
    "racer__player__is_guest",
    "had_undo",
    "had_coach",
    "had_browser_tiles",
    "had_rehearsed",
)


class Mark(StrEnum):
    """What a table of results says beside a name."""

    NOT_BEGUN = "not_begun"
    PLAYING = "playing"
    GUEST = "guest"
    UNDO = "undo"
    COACH = "coach"
    BROWSER_TILES = "browser_tiles"
    REHEARSED = "rehearsed"
    TOO_LUCKY = "too_lucky"
    """In any race, and for its host alone. No row has it until it is drawn for them."""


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
    deadline: int | None = None
    """The end of the racer's own clock in an open race, while it runs."""
    marks: tuple[Mark, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        """Whether it is an attempt at an open race that isn't over."""
        return Mark.NOT_BEGUN in self.marks or Mark.PLAYING in self.marks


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
    entries = race.entries.shown().exclude(run=None, racer__player=None, finished_at=None)
    found = entries.annotate(
        score_now=Coalesce("run__score", "score"),
        tile_now=Coalesce("run__largest_tile", "largest_tile"),
    ).order_by("-score_now", "pk")
    columns = ("score_now", "racer", "pk", "name", "tile_now", "run", "run__ending")
    return _with_places(found.values_list(*columns, *_more_columns(race)))


def final(race: Race) -> tuple[Row, ...]:
    entries = race.entries.shown().order_by("-score", "pk")
    columns = ("score", "racer", "pk", "name", "largest_tile", "run")
    return _with_places(entries.values_list(*columns, Value(""), *_more_columns(race)))


def _more_columns(race: Race) -> tuple[str, ...]:
    return _OPEN_RACE_COLUMNS if race.start == Start.OPEN else ()


def _with_places(query: Iterable[tuple[Any, ...]]) -> tuple[Row, ...]:
    results = list(query)
    scores = [score for score, *_ in results]
    return tuple(map(_row, places(scores), results))


def _row(place: int, result: tuple[Any, ...]) -> Row:
    score, racer_id, entry_id, name, tile, run_id, ending, *more = result
    row = Row(place, score, racer_id, entry_id, name, tile, run_id, bool(ending))
    if not more:
        return row
    deadline, finished_at, is_guest, had_undo, had_coach, had_browser_tiles, had_rehearsed = more
    applies = {
        Mark.NOT_BEGUN: not (finished_at or run_id),
        Mark.PLAYING: run_id and not finished_at,
        Mark.GUEST: is_guest,
        Mark.UNDO: had_undo,
        Mark.COACH: had_coach,
        Mark.BROWSER_TILES: had_browser_tiles,
        Mark.REHEARSED: had_rehearsed,
    }
    return row._replace(deadline=deadline, marks=tuple(mark for mark in applies if applies[mark]))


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
    found = list(results.values_list("race", "racer", "name", "score"))
    results_by_race = Counter(race_id for race_id, *_ in found)
    for race_id, racer_id, name, score in found:
        names[racer_id] = name
        points[racer_id] += score
        # Whoever plays an open race first hasn't beaten anyone yet.
        is_contested = race.start == Start.COMMON or results_by_race[race_id] > 1
        if is_contested and score and score == top_scores.setdefault(race_id, score):
            wins[racer_id] += 1
    ranked = sorted(points, key=lambda racer_id: (-points[racer_id], racer_id))
    return tuple(
        Total(place, racer_id, names[racer_id], points[racer_id], wins[racer_id])
        for place, racer_id in zip(places([points[each] for each in ranked]), ranked, strict=True)
    )
