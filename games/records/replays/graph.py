"""A replay's graph, as SVG paths and as a table. In the SVG, each move is one unit wide."""

from collections.abc import Sequence
from typing import NamedTuple

from games.records.replays.frames import Curve

_MOST_POINTS = 250
_ROWS = 10


class Graph(NamedTuple):
    start: int
    """The move at which the curves begin."""
    width: int
    top: int
    """The highest score, which is drawn 100 units above the bottom."""
    paths: list[str]
    rows: list[tuple[int, list[int]]]
    """Moves made, with each score at that point."""


def draw(curves: Sequence[Curve]) -> Graph:
    """The curves must have their points at the same moves."""
    top = max(score for curve in curves for _, score in curve)
    paths = [
        "M" + " ".join(f"{move},{100 - 100 * score / (top or 1):.1f}" for move, score in points)
        for points in (thinned(curve, _MOST_POINTS) for curve in curves)
    ]
    samples = zip(*(thinned(curve, _ROWS) for curve in curves), strict=True)
    rows = [(points[0][0], [score for _, score in points]) for points in samples]
    return Graph(curves[0][0][0], max(1, curves[0][-1][0]), top, paths, rows)


def thinned(curve: Curve, spans: int) -> Curve:
    """At most `spans` + 1 evenly spaced points, with the first and the last."""
    last = len(curve) - 1
    return curve if last <= spans else [curve[last * n // spans] for n in range(spans + 1)]
