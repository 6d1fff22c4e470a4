"""Moves a guest's runs to the account that they log in to."""

from collections.abc import Iterator
from typing import Any

from django.utils import timezone

from accounts.models import Player
from games.solo import writer
from games.solo.models import Ending, Mode, Run, Slot


def merge_runs(guest: Player, player: Player, **kwargs: Any) -> None:
    now = timezone.now()
    both = Run.objects.filter(player__in=[guest, player]).select_for_update().defer("moves")

    # An unfinished attempt yields to a finished one, or a day that was played would be lost.
    attempts = sorted(
        both.filter(mode=Mode.DAILY), key=lambda run: (not _is_played(run), run.started_at)
    )
    for attempt in _rivals_after_the_first(attempts):
        if not attempt.ending:
            attempt.counts = False
            writer.finish(attempt, Ending.LEFT, now)
        Run.objects.filter(pk=attempt.pk).update(mode=Mode.PRACTICE, counts=False)

    in_progress = both.in_progress().order_by("-score", "pk")
    for run in _rivals_after_the_first(list(in_progress)):
        writer.give_up(run, now)

    guest.runs.update(player=player)


def _is_played(attempt: Run) -> bool:
    return attempt.counts and bool(attempt.ending)


def _rivals_after_the_first(runs: list[Run]) -> Iterator[Run]:
    taken: set[Slot] = set()
    for run in runs:
        if run.slot in taken:
            yield run
        taken.add(run.slot)
