"""What becomes of events and results when two members become one, or a club is deleted."""

from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games.clubs.events import races, results
from games.clubs.locks import lock_seasons
from games.clubs.models import Club, Member, Result
from games.clubs.signals import club_deleting, members_merging


@receiver(members_merging)
def _move_results(kept: Member, dropped: Member, **kwargs: Any) -> None:
    """Where both have a result, the better stands if an event allows retries, or else the first."""
    dropped.racers.update(member=kept)
    # Races are locked before seasons, and stopping a racer may add a result.
    races.follow_member(kept)
    lock_seasons(kept.club_id)
    of_kept = {result.event_id: result for result in kept.results.all()}
    for result in dropped.results.filter(event__in=of_kept).select_related("event"):
        both = (result, of_kept[result.event_id])
        min(both, key=_score if result.event.event_kind.keeps_best else _earliness).delete()
        # A log-in may yet decide between two attempts in its own way.
        transaction.on_commit(partial(results.derive, result.event))
    dropped.results.update(member=kept)


def _score(result: Result) -> int:
    return result.score


def _earliness(result: Result) -> int:
    return -result.pk


@receiver(club_deleting)
def _cancel_events(club: Club, **kwargs: Any) -> None:
    for event in club.events.order_by("pk"):
        event.event_kind.cancel(event)
