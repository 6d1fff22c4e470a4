"""The lock that a change to a series takes, and the news that follows it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from games.races.models import Phase, Race, Series
from games.realtime.process import this_process
from games.rules.refusals import Refused

TOPIC = "races"
"""Its news is the id of a series whose pages should be updated at once."""


@contextmanager
def changing(series_id: int) -> Iterator[Race]:
    """Lock a series by raising its revision, and yield its latest race. Refused if it is gone."""
    with transaction.atomic():
        Series.objects.filter(pk=series_id).update(revision=F("revision") + 1)
        races = Race.objects.select_related("series").filter(series=series_id)
        if (race := races.order_by("number").last()) is None:
            raise Refused("unknown")
        was_running = race.phase == Phase.RUNNING
        yield race
        # While a race runs, its pages are sent one update a second and no more.
        if not (was_running and race.phase == Phase.RUNNING):
            announce(series_id)


def announce(series_id: int) -> None:
    this_process().hub.publish(TOPIC, str(series_id))
