"""Setting, changing and entering events. Each change is harmless when it is sent twice."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.guests import lock_players
from games.clubs.events import news
from games.clubs.locks import lock_club, lock_seasons
from games.clubs.models import Event, EventKind, Member
from games.clubs.seasons import points
from games.clubs.seasons.dates import season_for
from games.rules.refusals import Refused


@transaction.atomic
def create(club_id: int, kind: EventKind, chosen: dict[str, Any]) -> Event:
    """`chosen` is the cleaned data of the kind's form."""
    if not lock_club(club_id):
        raise Refused("event_gone")
    token = chosen.get("token", "")
    if token and (event := Event.objects.filter(club=club_id, token=token).first()):
        return event
    event = Event.objects.create(
        club_id=club_id,
        season=season_for(club_id, timezone.localdate()),
        kind=kind.key,
        name=chosen.get("name", ""),
        token=token,
        closes_at=chosen["closes_at"],
    )
    kind.start(event, chosen)
    news.announce(event)
    return event


@transaction.atomic
def move_closing(event: Event, closes_at: datetime) -> None:
    """A closed event stays closed, since its replays and reviews have given its tiles away."""
    event = _locked(event)
    if not event.is_open:
        raise Refused("event_closed")
    event.event_kind.move_closing(event, closes_at)
    Event.objects.filter(pk=event.pk).update(closes_at=closes_at)
    news.plan_warnings(event)


@transaction.atomic
def close(event: Event) -> None:
    if _locked(event).is_open:
        move_closing(event, timezone.now())


@transaction.atomic
def cancel(event: Event) -> None:
    """Delete an event with its results. The games stay in their players' own histories."""
    event = _locked(event)
    event.event_kind.cancel(event)
    lock_seasons(event.club_id)
    event.delete()
    points.recount(event.club_id)
    news.refresh(event.club_id)


@transaction.atomic
def enter(event: Event, member: Member) -> str:
    """Returns the address at which the member plays."""
    assert member.player_id
    lock_players(member.player_id)
    event = _locked(event)
    # A host may have renamed or removed them since the request began.
    present = Member.objects.present().filter(pk=member.pk, player=member.player_id).first()
    if present is None:
        raise Refused("event_gone")
    if not event.is_open:
        raise Refused("event_closed")
    return event.event_kind.enter(event, present)


def _locked(event: Event) -> Event:
    """The event as it is once its club is locked."""
    lock_club(event.club_id)
    if current := Event.objects.filter(pk=event.pk).first():
        return current
    raise Refused("event_gone")
