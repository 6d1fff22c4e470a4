"""The targets, and the rows of the table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

TARGETS = {
    "move_cpu": 5.5,
    "batch_cpu": 1.3,
    "long_run_cpu": 1.3,
    "sync_cost": 1.2,
    "late_boards": 0,
    "first_visit_kb": 40,
    "first_requests": 8,
    "offline_cache_kb": 300,
    "repeat_visit": 1.05,
    "upload_cpu": 1,
    "upload_growth": 11,
    "stalled_keys": 0.01,
    "mixed_stalled_keys": 0.01,
    "race_stalled_keys": 0.01,
    "standings_age": 1.5,
    "big_site_latency": 2,
    "club_pages": 2,
    "waiting_matches": 1.1,
    "relay_p95": 4,
    "crowd_p95": 10,
    "relay_cpu": 6.5,
    "relay_lost": 0,
    "socket_memory": 2.5,
    "spoiler_p95": 3,
    "spoiler_stopped_ms": 0,
    "values_cpu": 3,
    "review_cpu": 5,
}

_ROW = "{:<19}{:<46}{:>11}{:>11}{:>8}{:>9}"
HEADING = _ROW.format("Key", "Measure", "Measured", "Against", "Result", "At most")


class Failure(Exception):
    """The site gave an error or a wrong answer, so the measurement would mean nothing."""


@dataclass
class Ratio:
    key: str
    """Empty for a row with no target."""
    label: str
    measured: float
    against: float
    unit: str

    @property
    def value(self) -> float:
        return round(self.measured / self.against, 2)

    def __str__(self) -> str:
        amounts = (self._amount(amount) for amount in (self.measured, self.against))
        target = TARGETS.get(self.key, "")
        return _ROW.format(self.key, self.label, *amounts, self.value, target).rstrip()

    def _amount(self, amount: float) -> str:
        return f"{amount:.2f} {self.unit}"


class Count(Ratio):
    """A count out of a total, where the target is for the count."""

    @property
    def value(self) -> float:
        return self.measured

    def _amount(self, amount: float) -> str:
        return f"{amount:,}"


class Share(Count):
    """A count out of a total, where the target is for the fraction."""

    @property
    def value(self) -> float:
        return round(self.measured / self.against, 4)


class Amount(Ratio):
    """A quantity whose target is for the quantity itself."""

    def __init__(self, key: str, label: str, amount: float, unit: str = "") -> None:
        super().__init__(key, label, amount, 1, unit)

    def __str__(self) -> str:
        amount = f"{self.value:g}"
        measured = f"{amount} {self.unit}".rstrip()
        return _ROW.format(self.key, self.label, measured, "", amount, TARGETS[self.key])


@dataclass
class Note:
    label: str
    text: str

    @property
    def value(self) -> float:
        """The first number in its text."""
        number = re.search(r"\d[\d,]*\.?\d*", self.text)
        return float(number[0].replace(",", "")) if number else 0

    def __str__(self) -> str:
        return _ROW.format("", self.label, self.text, "", "", "").rstrip()


Figure = Ratio | Note


def median(runs: Sequence[Figure]) -> Figure:
    """One figure's middle run. Of two in the middle it is the higher, which a target likes less."""
    return sorted(runs, key=lambda figure: figure.value)[len(runs) // 2]


def scaled(amount: int, scale: float, least: int = 1) -> int:
    return max(least, round(amount * scale))
