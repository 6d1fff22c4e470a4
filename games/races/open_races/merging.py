"""A guest logs in to an account that is in the same series of open races."""

from django.utils import timezone

from games.races.models import Entry, EntryQuerySet, Race, Racer, Status
from games.races.writer import attempts
from games.solo.play import writer as run_writer


def make_one_racer(of_account: Racer, of_guest: Racer, kept: Racer) -> None:
    """Leave one racer, with one attempt at each race.

    Where both have begun, the account's attempt stands, or a bad one could be swapped for a better.
    But the run that a challenge was made from always stands, since it came first.
    """
    _drop(of_account.entries.filter(race__number=1, race__sender=of_guest))
    begun = of_account.entries.exclude(pk__in=of_account.entries.not_begun())
    _drop(of_guest.entries.filter(race__in=list(begun.values_list("race", flat=True))))
    of_account.entries.filter(race__in=of_guest.entries.values("race")).delete()

    dropped = of_guest if kept == of_account else of_account
    Entry.objects.filter(racer=dropped).update(racer=kept, name=kept.name)
    Race.objects.filter(sender=dropped).update(sender=kept)
    dropped.delete()
    if kept.status == Status.IN:
        attempts.let_play(kept)
    else:
        attempts.stop_play(kept)


def _drop(second_attempts: EntryQuerySet) -> None:
    """Their runs stay in the history, with no place in the race."""
    run_writer.end_at_deadline(attempts.runs_of(second_attempts), timezone.now())
    attempts.runs_of(second_attempts).update(deadline=None)
    second_attempts.delete()
