"""The Daily Board as an event. Each day's event is made by its first result."""

from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_rows
from games.clubs.events import goal_scores, results
from games.clubs.locks import lock_club
from games.clubs.models import Attempt, Club, Event, EventKind, Member, Season, Status
from games.clubs.seasons.dates import season_for
from games.realtime.database import poll
from games.rules import daily
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.signals import run_finished

_COUNTING_MEMBERS = (
    "SELECT member.id FROM clubs_member AS member JOIN clubs_club AS club ON club.id = club_id "
    "WHERE player_id = %s AND status = %s AND daily_since IS NOT NULL"
)


class DailyBoard(EventKind, key="daily"):
    label = _("Daily Board")
    summary = _("Everyone gets one attempt at the day’s board. A clear in the fewest moves wins.")
    icon = "games/calendar"
    has_plain_score = False
    has_closing_date = False

    def title(self, event: Event) -> str:
        return Slot(Mode.DAILY, day=event.day).title

    def describe(self, score: int) -> str:
        return goal_scores.describe(score)

    def play_url(self, event: Event) -> str:
        return reverse("solo:daily")

    def attempts(self, event: Event) -> list[Attempt]:
        ranked = Run.objects.filter(mode=Mode.DAILY, day=event.day, counts=True, is_unranked=False)
        # A result's run may be that of a member who has gone, or of a lost guest.
        earlier = event.results.filter(run__in=ranked).select_related("run")
        found = [(result.member_id, result.run) for result in earlier]
        members = {each.player_id: each for each in event.club.members.filter(status=Status.IN)}
        in_time = Q(finished_at__range=(event.opens_at, event.closes_at))
        for run in ranked.filter(in_time, player__memberships__club=event.club_id):
            member = members.get(run.player_id)
            if member and run.finished_at and member.joined_at <= run.finished_at:
                found.append((member.pk, run))
        return [Attempt(id_, goal_scores.score_of(run), run.pk) for id_, run in found if run]


def unsaved_event(club: Club, day: date) -> Event:
    """For a club that counts the Daily Board."""
    assert club.daily_since
    return Event(
        club=club,
        kind=DailyBoard.key,
        day=day,
        opens_at=max(club.daily_since, daily.next_board_at(day - timedelta(days=1))),
        closes_at=daily.counts_until(day),
    )


@transaction.atomic
def set_counting(club_id: int, is_on: bool) -> None:
    """Only the attempts that end while it is on count. The results so far stay."""
    lock_club(club_id)
    now = timezone.now()
    club, events = Club.objects.filter(pk=club_id), Event.objects.filter(club=club_id)
    if not is_on:
        club.update(daily_since=None)
        events.filter(kind=DailyBoard.key).open().update(closes_at=now)
    elif club.filter(daily_since=None).update(daily_since=now):
        today = daily.day_of(now)
        events.filter(day=today).update(opens_at=now, closes_at=daily.counts_until(today))


@receiver(run_finished)
def _add_result(run: Run, **kwargs: Any) -> None:
    if not (run.mode == Mode.DAILY and run.day and run.is_ranked):
        return
    if not (member_ids := poll(_COUNTING_MEMBERS, run.player_id, Status.IN.value)):
        return
    members = Member.objects.filter(pk__in=member_ids)
    # With their seasons locked, the clubs that are read next can't be deleted meanwhile.
    lock_rows(Season.objects.filter(club__in=members.values("club")))
    members = members.filter(club__daily_since__lte=run.finished_at)
    # An attempt begun before midnight belongs to a day that a club may not have counted.
    members = members.filter(club__daily_since__lt=daily.next_board_at(run.day))
    for member in members.select_related("club"):
        event = _event_of(member.club, run.day)
        results.add(event, Attempt(member.pk, goal_scores.score_of(run), run.pk))


def _event_of(club: Club, day: date) -> Event:
    if event := club.events.filter(day=day).first():
        return event
    new = unsaved_event(club, day)
    new.season = season_for(club.pk, day)
    Event.objects.bulk_create([new], ignore_conflicts=True)  # Two members may finish at once.
    return club.events.get(day=day)
