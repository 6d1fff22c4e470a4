"""Moves a guest's runs to the account that they log in to."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from accounts.signals import guest_merging
from games.rules import daily
from games.solo import progress
from games.solo.models import Run
from games.solo.modes import Mode, unrecorded_modes
from games.solo.play import writer
from games.solo.signals import runs_merging


@locker(Step.RUNS)
def _lock_runs(player_ids: Collection[int]) -> None:
    lock_rows(Run.objects.filter(player__in=player_ids))


@receiver(guest_merging)
def merge_runs(guest: Player, player: Player, **kwargs: Any) -> list[str]:
    """Returns sentences that tell the player what was merged."""
    runs_merging.send(Run, guest=guest, player=player)
    # No page resumes these, and the account may have one in the same slot.
    guest.runs.filter(mode__in=unrecorded_modes()).in_progress().delete()
    about_dailies = _demote_clashing_dailies(guest, player, timezone.now())

    both = Run.objects.filter(player__in=[guest, player]).defer("moves")
    in_progress = sorted(both.in_progress(), key=lambda run: (run.is_unplayed, -run.score, run.pk))
    first_in_slot = {run.slot: run for run in reversed(in_progress)}
    duplicates = [run for run in in_progress if run != first_in_slot[run.slot]]
    set_aside = [run for run in duplicates if not run.is_unplayed]
    for run in duplicates:
        writer.set_aside(run)

    count = guest.runs.exclude(mode__in=unrecorded_modes()).count()
    guest.runs.update(player=player)
    return list(_sentences(count, about_dailies, set_aside))


def _demote_clashing_dailies(guest: Player, player: Player, now: datetime) -> list[str]:
    """Where the account has begun the same Daily Board, the guest's attempt becomes practice.

    Otherwise a bad start could be swapped for a better one. Returns sentences that say so.
    """
    own = progress.runs_of(player).filter(mode=Mode.DAILY)
    clashing = progress.runs_of(guest).filter(mode=Mode.DAILY, day__in=own.values("day"))
    sentences = []
    for second in clashing.order_by("day"):
        writer.make_second_attempt(second)
        sentences.append(_about_attempts(own.get(day=second.day), second, now))
    return list(dict.fromkeys(sentences))


def _about_attempts(first: Run, second: Run, now: datetime) -> str:
    assert first.day
    if second.ending and second.is_second_attempt and not (first.ending and first.counts):
        if daily.is_archived(first.day, now):
            return _("A Daily Board that you finished as a guest counts for your streak.")
        return _(
            "Your account had already begun this Daily Board, so that attempt is the one that "
            "counts. If you don’t finish it, the one that you finished as a guest keeps your "
            "streak."
        )
    return _(
        "Where you had two attempts at one Daily Board, your account’s counts and the other is "
        "practice."
    )


def _sentences(count: int, about_dailies: list[str], set_aside: list[Run]) -> Iterator[str]:
    if count == 1:
        yield _("One solo game was added.")
    elif count:
        added = ngettext(
            "%(count)s solo game was added.", "%(count)s solo games were added.", count
        )
        yield added % {"count": intcomma(count)}
    yield from about_dailies
    for run in set_aside:
        yield ngettext(
            "You had two games of %(title)s in progress. The one with %(count)s point is set "
            "aside, and you can resume it from your history.",
            "You had two games of %(title)s in progress. The one with %(count)s points is set "
            "aside, and you can resume it from your history.",
            run.score,
        ) % {"title": run.slot.title, "count": intcomma(run.score)}
