"""How a finished daily compares with the best known solution of its board."""

from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from django.db import transaction
from django.dispatch import receiver

from games.rules import daily
from games.solo.models import DailySolution, Ending, Run
from games.solo.signals import run_finished

_MOST_WAITING = 10
"""With this many searches waiting, no past day adds one, so today's never waits for long."""


class BestKnown(NamedTuple):
    moves: int | None
    """None until the search has ended."""
    is_matched: bool = False
    """Whether the run itself is as short."""


def best_known(run: Run, now: datetime) -> BestKnown | None:
    """None if there is nothing to say about the run. The first call for a date queues a search."""
    if not (run.pk and run.day and run.ending):
        return None
    solution = DailySolution.objects.filter(seed=run.seed).first() or _queue_search(run, now)
    if not (solution and solution.is_board_of(run)):
        return None
    if solution.status == solution.Status.PENDING:
        return BestKnown(None)
    fewest = solution.fewest_moves
    if run.ending == Ending.CLEARED and (fewest is None or run.moves_made <= fewest):
        return BestKnown(run.moves_made, is_matched=True)
    return BestKnown(fewest) if fewest else None


def _queue_search(run: Run, now: datetime) -> DailySolution | None:
    assert run.day
    waiting = DailySolution.objects.filter(status=DailySolution.Status.PENDING)
    if daily.is_archived(run.day, now) and waiting.count() >= _MOST_WAITING:
        return None
    board = {"stored_terms": run.stored_terms}
    return DailySolution.objects.get_or_create(seed=run.seed, defaults=board)[0]


@receiver(run_finished)
def _note_clear(run: Run, **kwargs: Any) -> None:
    day = run.origin.slot.day if run.origin else run.day
    if day and run.ending == Ending.CLEARED:
        # After the commit, so that the run's transaction never waits for a row that all share.
        transaction.on_commit(partial(_lower_solution, run), robust=True)


def _lower_solution(run: Run) -> None:
    solution = DailySolution.objects.filter(seed=run.seed).first()
    if solution and solution.is_board_of(run):
        solution.lower_to(run.moves_made)
