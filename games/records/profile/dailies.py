"""A player's dailies, as months of a calendar."""

import calendar
from datetime import date, datetime, timedelta
from typing import Any

from django.urls import reverse
from django.utils.dates import WEEKDAYS_ABBR

from accounts.models import Player
from games.rules import daily, streaks
from games.solo import progress
from games.solo.daily import panel
from games.solo.daily.months import shifted

_MONTHS_SHOWN = 3


def dailies(player: Player, last_month: date, now: datetime) -> dict[str, Any]:
    today, stars = daily.day_of(now), progress.stars_by_day(player)
    medals = set(streaks.medal_days(stars.keys()))

    def day(on: date) -> dict[str, Any]:
        is_open = on == today or daily.is_archived(on, now)
        return {
            "number": str(on.day),
            "url": reverse("solo:day", args=[on]) if is_open else "",
            "stars": stars.get(on),
            "has_medal": on in medals,
            "is_today": on == today,
        }

    def weeks(first: date) -> list[list[dict[str, Any] | None]]:
        numbers = calendar.Calendar().monthdayscalendar(first.year, first.month)
        return [[day(first.replace(day=n)) if n else None for n in week] for week in numbers]

    streak_ends = (on for on in stars if on + timedelta(days=1) not in stars)
    months = (shifted(last_month, by) for by in range(1 - _MONTHS_SHOWN, 1))
    following = shifted(last_month, 1)
    return {
        "played": len(stars),
        "streak": streaks.streak(stars.keys(), today, panel.unfinished_day(player, now)),
        "longest_streak": max((streaks.streak(stars.keys(), on) for on in streak_ends), default=0),
        "medals": len(medals),
        "weekdays": WEEKDAYS_ABBR.values(),
        "months": {first: weeks(first) for first in months},
        "earlier": shifted(last_month, -1) if min(stars, default=today) < last_month else None,
        "later": following if following <= today else None,
    }
