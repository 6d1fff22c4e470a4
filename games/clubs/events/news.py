"""What events put in a member's inbox: those that are open, and that they haven't played."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from games.clubs.models import KINDS, Event, Member, Result, Status
from games.inbox import notices, waiting
from games.inbox.waiting import Item, Kind
from games.races.models import Racer
from games.races.models import Status as RacerStatus

_WARNING = timedelta(hours=12)
"""A member who hasn't played is reminded this long before the event closes."""
_WITH_OPEN_EVENTS = (
    "SELECT player_id FROM clubs_member AS member "
    "WHERE player_id IN ({ids}) AND status = %s AND EXISTS "
    "(SELECT 1 FROM clubs_event WHERE club_id = member.club_id AND closes_at > %s AND day IS NULL)"
)
_MOST_ITEMS = 5
"""Of each player. The rest come up as these are played, and are on the club's page."""


@waiting.source
def _items(player_ids: Collection[int]) -> Iterator[Item]:
    """The one source for clubs, so that a player in none pays one query for each page."""
    stored_now = connection.ops.adapt_datetimefield_value(timezone.now())
    player_ids = waiting.players_in(_WITH_OPEN_EVENTS, player_ids, Status.IN.value, stored_now)
    if player_ids:
        yield from _unplayed(player_ids)
        for kind in KINDS.values():
            yield from kind.more_inbox_items(player_ids)


def _unplayed(player_ids: Collection[int]) -> Iterator[Item]:
    now = timezone.now()
    events = Event.objects.open().filter(
        kind__in=[key for key, kind in KINDS.items() if kind.waits_in_inbox],
        club__members__player__in=player_ids,
        club__members__status=Status.IN,
        club__members__is_host=False,
    )
    events = events.annotate(
        member_id=F("club__members"),
        player_id=F("club__members__player"),
        club_name=F("club__name"),
    )
    has_played = Result.objects.filter(event=OuterRef("pk"), member=OuterRef("member_id"))
    # An open race lists itself for those who have entered it, and a live one's page awaits them.
    has_entered = Racer.objects.filter(
        series=OuterRef("race__series"), player=OuterRef("player_id"), status=RacerStatus.IN
    )
    unplayed: QuerySet[Any] = events.filter(~Exists(has_played), ~Exists(has_entered))
    counts = dict.fromkeys(player_ids, 0)
    for event in unplayed.defer("stored_terms").order_by("closes_at", "pk"):
        counts[event.player_id] += 1
        is_dated = event.event_kind.has_closing_date
        if counts[event.player_id] <= _MOST_ITEMS or not is_dated:
            yield Item(
                event.player_id,
                Kind.EVENT,
                event.get_absolute_url(),
                event.title,
                event.club_name,
                time_left=event.closes_at - now if is_dated else None,
                warn_at=_WARNING if is_dated else None,
            )


def announce(event: Event) -> None:
    if event.event_kind.waits_in_inbox:
        notices.send(_players_in(event.club_id), event.get_absolute_url())


def plan_warnings(event: Event) -> None:
    """For an event whose closing has moved."""
    refresh(event.club_id)
    notices.plan_again(event.get_absolute_url())


def refresh(club_id: int) -> None:
    """Bring the members' open pages up to date."""
    waiting.changed(*_players_in(club_id))


def _players_in(club_id: int) -> list[int]:
    members = Member.objects.present().filter(club=club_id, is_host=False)
    return [each for each in members.values_list("player", flat=True) if each]
