"""How a finished daily compares with the best known solution of its board, and with the coach."""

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


class CoachGame(NamedTuple):
    letters: str
    stars: int
    is_open: bool
    """Whether its moves may be shown. Before that, they could be copied into a counted attempt."""


class BestKnown(NamedTuple):
    moves: int | None = None
    """None if no clear is known."""
    is_matched: bool = False
    """Whether the run itself is as short."""
    coach: CoachGame | None = None
    is_pending: bool = False


def best_known(run: Run, now: datetime) -> BestKnown | None:
    """None if there is nothing to say about the run. The first call for a date queues a search."""
    if not (run.pk and run.day and run.ending):
        return None
    solution = DailySolution.objects.filter(seed=run.seed).first()
    # A date that was searched before the coach played the dailies is searched once more.
    if not solution or (solution.status == solution.Status.DONE and not solution.coach_moves):
        solution = _queue_search(run, now) or solution
    if not (solution and solution.is_board_of(run)):
        return None
    if solution.status == solution.Status.PENDING:
        return BestKnown(is_pending=True)
    fewest, coach = solution.fewest_moves, _coach_game(solution, run, now)
    if run.ending == Ending.CLEARED and (fewest is None or run.moves_made <= fewest):
        return BestKnown(run.moves_made, is_matched=True, coach=coach)
    return BestKnown(fewest, coach=coach) if fewest or coach else None


def coach_game(run: Run, now: datetime) -> CoachGame | None:
    """The coach's game on the board of a finished daily, if it has been played."""
    solution = DailySolution.objects.filter(seed=run.seed).first() if run.day else None
    return _coach_game(solution, run, now) if solution and solution.is_board_of(run) else None


def _coach_game(solution: DailySolution, run: Run, now: datetime) -> CoachGame | None:
    if not (solution.coach_moves and run.day):
        return None
    return CoachGame(solution.coach_moves, solution.coach_stars, daily.is_archived(run.day, now))


def _queue_search(run: Run, now: datetime) -> DailySolution | None:
    assert run.day
    statuses = DailySolution.Status
    waiting = DailySolution.objects.filter(status=statuses.PENDING)
    if daily.is_archived(run.day, now) and waiting.count() >= _MOST_WAITING:
        return None
    without_coach = DailySolution.objects.filter(
        seed=run.seed, status=statuses.DONE, coach_moves=""
    )
    without_coach.update(status=statuses.PENDING, tries=0, requested_at=now)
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
