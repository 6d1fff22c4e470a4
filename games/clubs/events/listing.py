"""A club's events as the lines of a list, in a few queries however many there are."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Q
from django.utils import timezone

from games.clubs.events.daily import unsaved_event
from games.clubs.events.lines import Line
from games.clubs.events.races import LiveRace
from games.clubs.models import KINDS, Event, Member, Result
from games.clubs.models.events import EventQuerySet
from games.rules import daily

_OPEN_SHOWN = 8
_PAST_SHOWN = 5


def events_of(viewer: Member) -> EventQuerySet:
    return Event.objects.filter(club=viewer.club_id).select_related("race__series")


def lines_for(viewer: Member, events: Sequence[Event]) -> list[Line]:
    results = Result.objects.filter(event__in=[event.pk for event in events if event.pk])
    own = {result.event_id: result for result in results.filter(member=viewer)}
    counts = dict(results.values_list("event").annotate(count=Count("*"))) if viewer.is_host else {}
    return [Line(event, viewer, own.get(event.pk), counts.get(event.pk, 0)) for event in events]


def section(viewer: Member) -> dict[str, Any]:
    """What the club's page shows: the open events that close first, and the latest past ones."""
    club, now, events = viewer.club, timezone.now(), events_of(viewer)
    # A live race is about to start, and today's Daily Board must not be taken for unplayed.
    comes_later = ~Q(kind=LiveRace.key) & Q(day=None)
    still_open = list(
        events.open()
        .alias(later=comes_later)
        .order_by("later", "closes_at", "pk")[: _OPEN_SHOWN + 1]
    )
    past = list(events.closed().order_by("-closes_at", "-pk")[: _PAST_SHOWN + 1])
    has_more = len(still_open) > _OPEN_SHOWN or len(past) > _PAST_SHOWN
    still_open, today = still_open[:_OPEN_SHOWN], daily.day_of(now)
    if club.daily_since and all(event.day != today for event in still_open):
        still_open.append(unsaved_event(club, today))
    still_open.sort(key=lambda event: (event.kind != LiveRace.key, event.closes_at))
    lines = lines_for(viewer, [*still_open, *past[:_PAST_SHOWN]])
    return {
        # What is still to be played comes first.
        "open_lines": sorted(lines[: len(still_open)], key=lambda line: line.own is not None),
        "past_lines": lines[len(still_open) :],
        "has_more_events": has_more,
        "kinds": [kind for kind in KINDS.values() if kind.form_class],
    }
