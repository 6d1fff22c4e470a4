"""The chart of a match's chances, in percentages like the other charts. Coordinates are text."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.review import Verdict


class Point(NamedTuple):
    turn: int
    percent: int
    """The reader's chance."""
    x: str
    y: str

    @property
    def rival_percent(self) -> int:
        return 100 - self.percent


class Chart(NamedTuple):
    points: list[Point]
    flagged: list[Point]

    @property
    def path(self) -> str:
        return "M" + "L".join(f"{point.x} {point.y}" for point in self.points)


def percent(chance: float) -> int:
    """Only what is certain is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def draw(verdicts: Sequence[Verdict]) -> Chart:
    """From even chances before the first turn."""
    last = max((verdict.turn for verdict in verdicts), default=1)

    def point(turn: int, chance: float) -> Point:
        return Point(turn, percent(chance), f"{100 * turn / last:.1f}", f"{100 - 100 * chance:.1f}")

    return Chart(
        [point(0, 0.5), *(point(verdict.turn, verdict.chance) for verdict in verdicts)],
        [point(verdict.turn, verdict.chance) for verdict in verdicts if verdict.mistake],
    )
