"""Has racers' runs tested for known tiles, and acts on any run that the test flags.

The writer of rankings asks for the checks of the runs that it enters.
"""

from typing import Any

from django.db import transaction
from django.dispatch import receiver

from accounts.locks import lock_player_rows
from games.races import writer as race_writer
from games.races.models import Entry, Race
from games.races.signals import attempt_finished, race_ended
from games.records.models import RemovedScore, TileCheck
from games.records.rankings import writer as ranking_writer
from games.records.signals import run_flagged
from games.solo.models import Run


@receiver(race_ended)
def _check_racers(race: Race, **kwargs: Any) -> None:
    _check(race=race)


@receiver(attempt_finished)
def _check_attempt(entry: Entry, **kwargs: Any) -> None:
    _check(pk=entry.pk)
    # A challenge can be made from a run that was flagged earlier. Nobody else has its series yet.
    is_senders = entry.racer_id == entry.race.sender_id
    if is_senders and RemovedScore.objects.filter(run=entry.run_id, is_too_lucky=True).exists():
        Entry.objects.filter(pk=entry.pk).update(is_too_lucky=True)


def _check(**which: Any) -> None:
    """Leaves out the racers who could honestly know their tiles. The table marks them as such."""
    unaided = Entry.objects.filter(
        had_undo=False, had_coach=False, had_browser_tiles=False, had_rehearsed=False
    )
    TileCheck.ask_for(Run.objects.filter(pk__in=unaided.filter(**which).values("run")))


@receiver(run_flagged)
def _act_on_flag(run: Run, **kwargs: Any) -> None:
    race_writer.set_too_lucky(run.pk, True)
    if run.is_ranked:
        ranking_writer.take_off(run, is_too_lucky=True)


@transaction.atomic
def put_back(run: Run) -> None:
    """Return a run to the rankings. If a challenge was made from it, its mark there goes too."""
    lock_player_rows(run.player_id)
    race_writer.set_too_lucky(run.pk, False)
    ranking_writer.put_back(run)
