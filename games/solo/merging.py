"""Moves a guest's runs to the account that they log in to."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from games.solo import writer
from games.solo.models import Run
from games.solo.modes import THROWAWAY, Mode, Slot


def merge_runs(guest: Player, player: Player, **kwargs: Any) -> list[str]:
    """Returns sentences that tell the player what was merged."""
    guest.runs.filter(mode__in=THROWAWAY).delete()
    both = Run.objects.filter(player__in=[guest, player]).select_for_update().defer("moves")

    def precedence(attempt: Run) -> tuple[int, Any]:
        # An unfinished attempt yields to a finished one, or a day that was played would be lost.
        if attempt.ending and attempt.player_id == player.pk:
            return 0, attempt.started_at
        return 1 if attempt.ending and attempt.counts else 2, attempt.started_at

    attempts = list(_later_in_slot(sorted(both.filter(mode=Mode.DAILY), key=precedence)))
    for attempt in attempts:
        if not attempt.ending:
            writer.set_aside(attempt)
        Run.objects.filter(pk=attempt.pk).update(mode=Mode.PRACTICE, counts=False)

    doubles = list(_later_in_slot(both.in_progress().order_by("-score", "pk")))
    # A run with a deadline can't wait to be resumed, so it ends with the score that it has.
    timed = [run.pk for run in doubles if run.deadline is not None]
    writer.call_time(Run.objects.filter(pk__in=timed), timezone.now())
    set_aside = [run for run in doubles if run.deadline is None]
    for run in set_aside:
        writer.set_aside(run)

    count = guest.runs.update(player=player)
    return list(_sentences(count, attempts, set_aside))


def _later_in_slot(runs: Iterable[Run]) -> Iterator[Run]:
    """Each run whose slot an earlier one of these has taken."""
    taken: set[Slot] = set()
    for run in runs:
        if run.slot in taken:
            yield run
        taken.add(run.slot)


def _sentences(count: int, attempts: list[Run], set_aside: list[Run]) -> Iterator[str]:
    if count == 1:
        yield _("One solo game was added.")
    elif count:
        added = ngettext(
            "%(count)s solo game was added.", "%(count)s solo games were added.", count
        )
        yield added % {"count": intcomma(count)}
    if attempts:
        yield _(
            "Where you had two attempts at one Daily Board, one counts and the other is practice."
        )
    for run in set_aside:
        yield ngettext(
            "You had two games of %(title)s in progress. The one with %(count)s point is set "
            "aside, and you can resume it from your history.",
            "You had two games of %(title)s in progress. The one with %(count)s points is set "
            "aside, and you can resume it from your history.",
            run.score,
        ) % {"title": run.slot.title, "count": intcomma(run.score)}
