"""Stores members' results. They follow from the games, and can be derived from them again."""

from collections.abc import Iterable

from django.db import transaction

from games.clubs.locks import lock_season
from games.clubs.models import Attempt, Event, Result
from games.clubs.seasons import points


@transaction.atomic(savepoint=False)
def add(event: Event, attempt: Attempt) -> None:
    """Make a game that has just ended a member's result, unless the one that they have stands."""
    if not _lock(event):
        return
    stored = event.results.filter(member=attempt.member_id).values_list("score", flat=True).first()
    if stored is None or (event.event_kind.keeps_best and attempt.score > stored):
        _save(event, [attempt])


@transaction.atomic(savepoint=False)
def derive(event: Event) -> None:
    """Work out the results afresh. One whose games are gone stays, and so the others' points do."""
    if not _lock(event):
        return
    kind, chosen = event.event_kind, dict[int, Attempt]()
    if kind.keeps_best:
        without_games = event.results.filter(run=None).values_list("member", "score")
        chosen = {member_id: Attempt(member_id, score) for member_id, score in without_games}
    for attempt in kind.attempts(event):
        earlier = chosen.get(attempt.member_id)
        if earlier is None or (kind.keeps_best and attempt.score > earlier.score):
            chosen[attempt.member_id] = attempt
    _save(event, chosen.values())


def rebuild() -> None:
    """Derive the results of every event, each in a transaction of its own."""
    for event in Event.objects.order_by("pk"):
        derive(event)


def _lock(event: Event) -> bool:
    """False if the event was cancelled while this waited for its season."""
    lock_season(event.season_id)
    return Event.objects.filter(pk=event.pk).exists()


def _save(event: Event, attempts: Iterable[Attempt]) -> None:
    Result.objects.bulk_create(
        [Result(event=event, **attempt._asdict()) for attempt in attempts],
        update_conflicts=True,
        unique_fields=["event", "member"],
        update_fields=["score", "run"],
    )
    points.score_event(event)
