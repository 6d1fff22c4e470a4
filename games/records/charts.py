"""The geometry of the SVG charts.

Coordinates are percentages, so that a chart fills any width without scaling its text. They are
strings, because a template would print a float with the reader's decimal mark.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

_MOST_STEPS = 4
_GAP = 0.16
"""The share of a column's width that is left empty."""


class Point(NamedTuple):
    x: str
    y: str


class GridLine(NamedTuple):
    y: str
    label: str


class LineChart(NamedTuple):
    points: list[Point]
    grid_lines: list[GridLine]
    peak: Point

    @property
    def path(self) -> str:
        return "M" + "L".join(f"{x} {y}" for x, y in self.points)

    @property
    def area(self) -> str:
        return f"{self.path}V100H{self.points[0].x}Z"


class Column(NamedTuple):
    x: str
    y: str
    width: str
    height: str
    middle: str


def line(values: Sequence[int], *, from_zero: bool) -> LineChart:
    """One or more values at even intervals, between round numbers that enclose them."""
    low, high = min(0, *values) if from_zero else min(values), max(values)
    step = _axis_step(max(high - low, _MOST_STEPS) / _MOST_STEPS)
    bottom = low // step * step
    top = max(math.ceil(high / step) * step, bottom + step)

    def height(value: int) -> str:
        return _percent((top - value) / (top - bottom))

    gaps = len(values) - 1
    points = [Point(_percent(i / gaps if gaps else 0.5), height(v)) for i, v in enumerate(values)]
    grid_lines = [
        GridLine(height(value), _short(value, step)) for value in range(bottom, top + 1, step)
    ]
    return LineChart(points, grid_lines, points[values.index(high)])


def columns(counts: Sequence[int]) -> list[Column]:
    """Columns side by side, the tallest at full height. Any count above zero stays visible."""
    share, tallest = 1 / len(counts), max(*counts, 1)
    heights = [max(count / tallest, 0.06) if count else 0 for count in counts]
    return [
        Column(
            x=_percent((i + _GAP / 2) * share),
            y=_percent(1 - height),
            width=_percent((1 - _GAP) * share),
            height=_percent(height),
            middle=_percent((i + 0.5) * share),
        )
        for i, height in enumerate(heights)
    ]


def _axis_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is `least` or more."""
    unit: int = 10 ** math.floor(math.log10(least))
    return next(unit * times for times in (1, 2, 5, 10) if unit * times >= least)


def _short(value: int, step: int) -> str:
    if value and step >= 1000:
        # Translators: Thousands on a chart's axis, where there is room for about five letters.
        return _("%(thousands)sk") % {"thousands": value // 1000}
    return str(value)


def _percent(share: float) -> str:
    return f"{round(100 * share, 1):g}"
