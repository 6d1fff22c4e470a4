"""Who may see the results and replays of a series."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.races import organiser
from games.races.models import OPEN_RACE_MODE, Entry, Phase, Race, Racer, Series, Status
from games.realtime.database import poll
from games.solo.models import Run


def series_open_to(player: Player | None) -> QuerySet[Series]:
    """The series that the player hosts, or has joined and not been removed from."""
    if player is None:
        return Series.objects.none()
    joined = Racer.objects.filter(player=player).exclude(status=Status.REMOVED)
    is_host = Q(host=player) | Q(pk__in=organiser.get().series_run_by(player.pk))
    return Series.objects.filter(is_host | Q(pk__in=joined.values("series")))


def hosts_or_has_joined(player: Player, series_id: int) -> bool:
    """A removed racer counts too. It is plain SQL, since 200 sockets may ask at once."""
    return bool(
        poll(
            "SELECT 1 FROM races_racer WHERE series_id = %s AND player_id = %s UNION ALL "
            "SELECT 1 FROM races_series WHERE id = %s AND host_id = %s",
            *(series_id, player.pk) * 2,
        )
        or player.pk in organiser.get().host_ids(series_id)
    )


def may_watch(run: Run, viewer: Player | None) -> bool:
    """Whether the run has a place in the results of a race that the viewer may see."""
    placed = Entry.objects.results().filter(run=run)
    return placed.filter(race__series__in=series_open_to(viewer)).exists()


def races_open_on(seeds: Iterable[str] | QuerySet[Run, Any]) -> QuerySet[Race]:
    """The open races in which these seeds can still count.

    The seed decides, and not the entry, since an undo or “Play from here” copies it to other runs.
    """
    return Race.objects.filter(seed__in=seeds, phase=Phase.OPEN)


def withheld_until(run: Run, viewer: Player | None) -> datetime | None:
    """The closing of an open race on the run's tiles, unless the viewer has finished that race."""
    races = races_open_on([run.seed])
    if run.origin and run.origin.slot.mode == OPEN_RACE_MODE:
        # “Play from here” has given it a new seed, but it begins with the race's moves and tiles.
        races |= Race.objects.filter(pk=run.origin.slot.number, phase=Phase.OPEN)
    if viewer:
        races = races.exclude(
            pk__in=Entry.objects.results().filter(racer__player=viewer).values("race")
        )
    return races.order_by("-closes_at").values_list("closes_at", flat=True).first()


def race_of(run: Run) -> Race:
    return Race.objects.get(entries__run=run)


def name_in(run: Run) -> str:
    """The name under which a run was raced. Rivals are shown this, and never the username."""
    names = Entry.objects.filter(run=run).values_list("name", flat=True)
    return names.first() or str(run.player)
