"""The chart of a match's chances. Its coordinates are as in `games.records.charts`."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.review import Verdict

_MARKER_GAP = 11
"""The least distance between two markers' centres: a marker's width on the narrowest phone."""


class Point(NamedTuple):
    turn: int
    percent: int
    """The reader's chance."""
    x: str
    y: str

    @property
    def rival_percent(self) -> int:
        return 100 - self.percent


class Marker(NamedTuple):
    """The number of a costly turn. It stands above the chart, with a line to its point."""

    point: Point
    x: str


class Chart(NamedTuple):
    points: list[Point]
    markers: list[Marker]
    taken_over_at: str | None
    """Where the reader's own play begins, in a match that they took over from a replay."""

    @property
    def path(self) -> str:
        return "M" + "L".join(f"{point.x} {point.y}" for point in self.points)


def percent(chance: float) -> int:
    """A chance is shown as 0 or 100 only if it is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def draw(
    verdicts: Sequence[Verdict], result: float, *, is_cut_short: bool, inherited: int = 0
) -> Chart:
    """The chart runs from 50% before the first turn to the result, which is 1, 0.5 or 0.

    A match that was cut short, as by a resignation, gets an extra point for its result.
    """
    chances = {0: 0.5} | {verdict.turn: verdict.chance for verdict in verdicts}
    last = max(1, max(chances) + is_cut_short)
    chances[last] = result
    points = {
        turn: Point(turn, percent(chance), f"{100 * turn / last:.1f}", f"{100 - 100 * chance:.1f}")
        for turn, chance in chances.items()
    }
    flagged = [verdict.turn for verdict in verdicts if verdict.mistake]
    places = spread([100 * turn / last for turn in flagged])
    markers = [Marker(points[turn], f"{x:.1f}") for turn, x in zip(flagged, places, strict=True)]
    earlier = [points[verdict.turn].x for verdict in verdicts if verdict.start < inherited]
    return Chart(list(points.values()), markers, earlier[-1] if earlier else None)


def spread(wanted: Sequence[float]) -> list[float]:
    """Move the markers' places just far enough apart not to overlap, and none beyond 100."""
    places = list(wanted)
    for index in range(1, len(places)):
        places[index] = max(places[index], places[index - 1] + _MARKER_GAP)
    limit = 100.0
    for index in reversed(range(len(places))):
        places[index] = min(places[index], limit)
        limit = places[index] - _MARKER_GAP
    return places
