"""Giving a new round its number on the map."""

from django.db.models import Max
from django.utils import timezone

from accounts.locks import lock_rows
from games.solo.models import Round, Run
from games.solo.modes import Mode
from games.solo.play import writer

HIGHEST = 9999


def next_number() -> int:
    last: int = Round.objects.aggregate(last=Max("number", default=0))["last"]
    return last + 1


def stop_counting_earlier_runs(number: int) -> None:
    """Stars are kept by number, so a new round would inherit those of a deleted one."""
    earlier = Run.objects.filter(mode=Mode.ROUND, number=number)
    lock_rows(earlier)
    earlier.update(counts=False)
    for run in earlier.in_progress():
        writer.give_up(run, timezone.now())
