"""The part of a `Review` that is about a lost round or daily: its searches and its stored form."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from games.coach.reasons import Explanation
from games.coach.rounds import review
from games.coach.rounds.review import Slip, Verdict
from games.realtime.work.jobs import Job
from games.rules.board import Direction
from games.solo.models import Run


def search(job: Job, run: Run) -> Generator[Callable[[], Any], Any, dict[str, Any]]:
    """It returns the verdict to store. It takes seconds, so a second try starts afresh."""
    chunks = yield partial(review.plan, run.moves, run.terms, run.seed, run.inherited)
    job.store(chunks=len(chunks) + 1, chunks_done=0, moves_searched=sum(map(len, chunks)))
    moves = []
    for done, chunk in enumerate(chunks, start=1):
        moves += yield partial(review.examine, chunk, run.terms)
        job.store(chunks_done=done)
    verdict: Verdict = yield partial(review.conclude, moves, run.terms)
    return verdict._asdict() | {"slips": [slip._asdict() for slip in verdict.slips]}


def load_verdict(stored: dict[str, Any]) -> Verdict:
    return Verdict(**stored)._replace(slips=[_load_slip(slip) for slip in stored["slips"]])


def _load_slip(stored: dict[str, Any]) -> Slip:
    return Slip(**stored)._replace(
        cells=tuple(stored["cells"]),
        played=Direction(stored["played"]),
        better=Direction(stored["better"]),
        reason=stored["reason"] and Explanation(*stored["reason"]),
    )
