"""The chart of a run's outlook. Its coordinates are as in `games.records.charts`."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from games.coach.review import Moment, Summary
from games.records import charts
from games.records.replays.graph import thinned
from games.records.reviews.chances import spread

_ROWS = 20


class Marker(NamedTuple):
    """The number of a costly move. It stands above the chart, with a line to its point."""

    point: charts.Point
    x: str


class Chart(NamedTuple):
    line: charts.LineChart
    markers: list[Marker]
    rows: Sequence[tuple[int, int]]
    """A sample of the outlook for a table, as (moves made, outlook)."""


def draw(summary: Summary, moments: Sequence[Moment]) -> Chart:
    moves, values = zip(*summary.outlook, strict=True)
    line = charts.line(values, from_zero=True)
    points = [line.points[bisect_right(moves, moment.moves_made) - 1] for moment in moments]
    places = spread([float(point.x) for point in points])
    markers = [Marker(point, f"{x:.1f}") for point, x in zip(points, places, strict=True)]
    return Chart(line, markers, thinned(summary.outlook, _ROWS))
