"""How the leader stood at the point that a racer has reached.

A page is never told the leader's later scores, since those would hint at the leader's moves.
"""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from games.races.models import Entry, Split
from games.races.writer.attempts import seconds_used
from games.solo.models import Checkpoint, Run
from games.solo.play import history


class Pace(NamedTuple):
    name: str
    score: int
    """The leader's score after as many moves or, if there is a clock, at the same time."""
    own_score: int
    second: int | None = None
    """That time, counted from the first move."""

    @property
    def is_beaten(self) -> bool:
        return self.own_score > self.score

    @property
    def gap(self) -> int:
        return abs(self.own_score - self.score)

    @property
    def time(self) -> str:
        return "" if self.second is None else f"{self.second // 60}:{self.second % 60:02}"


def of_leader(run: Run) -> Pace | None:
    """None until someone has finished, and if the leader's run has been deleted."""
    results = Entry.objects.results().filter(race=run.number).order_by("-score", "pk")
    leader = results.values_list(
        "name", "score", "run", "run__moves_made", "finished_at", "race__minutes", named=True
    ).first()
    if not (leader and leader.run):
        return None
    if leader.race__minutes:
        second = seconds_used(run, leader.race__minutes)
        splits = Split.objects.filter(run=leader.run, second__lte=second).order_by("-second")
        score = splits.values_list("score", flat=True).first() or 0
        return Pace(leader.name, score, run.score, second)
    if run.moves_made >= leader.run__moves_made:
        return Pace(leader.name, leader.score, run.score)
    stretch, offset = divmod(run.moves_made, Checkpoint.EVERY)
    scores = _scores(leader.run, leader.finished_at, stretch)
    return Pace(leader.name, scores[offset], run.score) if scores else None


@lru_cache(maxsize=256)
def _scores(run_id: int, finished_at: datetime, stretch: int) -> tuple[int, ...]:
    """A finished run's score before each move from one checkpoint to the next.

    It is cached because a rival's every move asks for it. `finished_at` only tells the cache two
    runs apart that have had the same id. The result is empty if the run has just been deleted.
    """
    run = Run.objects.filter(pk=run_id).first()
    first = stretch * Checkpoint.EVERY
    steps = history.steps_between(run, first, first + Checkpoint.EVERY) if run else []
    return tuple(step.before.score for step in steps)
