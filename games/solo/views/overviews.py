"""The pages that lead to a game: the map and the daily archive."""

import calendar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.rules import daily, streaks
from games.solo import progress
from games.solo.daily import months, panel
from games.solo.rounds.roadmap import roadmap_for


@require_safe
def round_map(request: HttpRequest) -> HttpResponse:
    return render(request, "solo/rounds/map.html", {"roadmap": roadmap_for(known_player(request))})


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    today = daily.day_of(now)
    month = months.asked_for(request, today)
    stars = progress.stars_by_day(known_player(request))
    medals = set(streaks.medal_days(stars.keys()))
    weeks = [
        [
            {
                "date": day,
                "is_open": day == today or daily.is_archived(day, now),
                "stars": stars.get(day),
                "has_medal": day in medals,
            }
            for day in week
        ]
        for week in calendar.Calendar().monthdatescalendar(month.year, month.month)
    ]
    following = months.shifted(month, 1)
    context = {
        "today": today,
        "seconds_to_next": panel.seconds_until(daily.next_board_at(today), now),
        "month": month,
        "weeks": weeks,
        "earlier": month > months.FIRST and months.shifted(month, -1),
        "later": following <= today and following,
    }
    return render(request, "solo/daily/archive.html", context)
