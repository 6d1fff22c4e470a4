"""The one writer of points and of seasons' tables. Both follow from the results' scores.

Lock a season with `lock_season` before writing any of its results. Otherwise two members who
finish at once would each hold a result whose points the other must change.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from django.db import transaction
from django.db.models import Case, Count, Sum, When

from accounts.locks import lock_rows
from games.clubs.locks import lock_season
from games.clubs.models import Club, Event, Result, Season, Standing
from games.rules.seasons import points_by_score


class _Stored(NamedTuple):
    pk: int
    event: int
    member: int
    score: int
    points: int


@transaction.atomic(savepoint=False)
def score_event(event: Event) -> None:
    """Call this when a result of the event has been added or changed."""
    lock_season(event.season_id)
    results = _read(event=event.pk)
    changed = _award(results)
    # A new result starts with no points. If it earns none, only its count in the table changes.
    members = {result.member for result in results if result.pk in changed or not result.points}
    if members:
        _add_up(event.season_id, members)


@transaction.atomic(savepoint=False)
def recount(club_id: int) -> None:
    """Work out a club's points and tables afresh, as after results were moved or deleted."""
    for season_id in lock_rows(Season.objects.filter(club=club_id)):
        for _, results in groupby(_read(event__season=season_id), lambda result: result.event):
            _award(list(results))
        Standing.objects.filter(season=season_id).delete()
        _add_up(season_id)


def rebuild() -> int:
    """Recount every club, each in a transaction of its own, and return how many there are."""
    club_ids = list(Club.objects.values_list("pk", flat=True))
    for club_id in club_ids:
        recount(club_id)
    return len(club_ids)


def _read(**which: int) -> list[_Stored]:
    results = Result.objects.filter(**which).order_by("event")
    return list(map(_Stored._make, results.values_list(*_Stored._fields)))


def _award(results: Collection[_Stored]) -> set[int]:
    """Give the results of one event their points, and return the ids of those that changed."""
    due = points_by_score([result.score for result in results])
    wrong: dict[int, list[int]] = defaultdict(list)
    for result in results:
        if result.points != due[result.score]:
            wrong[due[result.score]].append(result.pk)
    changed = {pk for ids in wrong.values() for pk in ids}
    if changed:
        cases = (When(pk__in=ids, then=points) for points, ids in wrong.items())
        Result.objects.filter(pk__in=changed).update(points=Case(*cases))
    return changed


def _add_up(season_id: int, member_ids: Iterable[int] | None = None) -> None:
    results = Result.objects.filter(event__season=season_id)
    if member_ids is not None:
        results = results.filter(member__in=member_ids)
    totals = results.values_list("member").annotate(total=Sum("points"), count=Count("*"))
    Standing.objects.bulk_create(
        [
            Standing(season_id=season_id, member_id=member_id, points=points, played=played)
            for member_id, points, played in totals.order_by("member")
        ],
        update_conflicts=True,
        unique_fields=["season", "member"],
        update_fields=["points", "played"],
    )
