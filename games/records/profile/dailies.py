"""A player's dailies, as months of a calendar."""

import calendar
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.urls import reverse

from accounts.models import Player
from games.rules import daily, streaks
from games.solo import progress
from games.solo.daily import panel
from games.solo.daily.months import shifted

_MONTHS_SHOWN = 3


class Day(NamedTuple):
    number: str
    url: str
    """Empty if the day's board can't be opened."""
    stars: int | None
    has_medal: bool
    is_today: bool


class Month(NamedTuple):
    first: date
    weeks: list[list[Day | None]]


class Dailies(NamedTuple):
    played: int
    streak: int
    longest_streak: int
    medals: int
    months: list[Month]
    earlier: date | None
    later: date | None


def dailies(player: Player, last_month: date, now: datetime) -> Dailies:
    today, stars = daily.day_of(now), progress.stars_by_day(player)
    medals = set(streaks.medal_days(stars.keys()))

    def day(on: date) -> Day:
        is_open = on == today or daily.is_archived(on, now)
        url = reverse("solo:day", args=[on]) if is_open else ""
        return Day(str(on.day), url, stars.get(on), on in medals, on == today)

    def month(first: date) -> Month:
        weeks = calendar.Calendar().monthdayscalendar(first.year, first.month)
        return Month(first, [[day(first.replace(day=n)) if n else None for n in w] for w in weeks])

    ends = (on for on in stars if on + timedelta(days=1) not in stars)
    following = shifted(last_month, 1)
    return Dailies(
        played=len(stars),
        streak=streaks.streak(stars.keys(), today, panel.unfinished_day(player, now)),
        longest_streak=max((streaks.streak(stars.keys(), end) for end in ends), default=0),
        medals=len(medals),
        months=[month(shifted(last_month, by)) for by in range(1 - _MONTHS_SHOWN, 1)],
        earlier=shifted(last_month, -1) if min(stars, default=today) < last_month else None,
        later=following if following <= today else None,
    )
