"""The pages that lead to a game: home, the map and the daily archive."""

import calendar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.rules import daily, streaks
from games.solo import months, progress, screen
from games.solo.models import Mode, Weekday
from games.solo.models.runs import ENDLESS
from games.solo.roadmap import roadmap_for
from games.solo.views.pages import tutorial_is_on_offer

_SHOWCASE = (0, 0, 2, 0, 4, 8, 16, 2, 256, 128, 64, 32, 512, 1024, 2048, 4)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player, now = known_player(request), timezone.now()
    in_progress = progress.runs_of(player).in_progress().filter(mode__in=ENDLESS)
    resumable = {run.mode: run for run in in_progress}
    classic = resumable.get(Mode.CLASSIC)
    context = {
        "resumable": resumable,
        "showcase": classic.cells if classic else _SHOWCASE,
        "best": {mode.value: progress.best_score(player, mode) for mode in ENDLESS},
        "roadmap": roadmap_for(player),
        "daily_goal": Weekday.terms_on(daily.day_of(now)).goal,
        "offer_tutorial": tutorial_is_on_offer(request),
    }
    return render(request, "home.html", context | screen.daily_panel(player, now))


@require_safe
def round_map(request: HttpRequest) -> HttpResponse:
    return render(request, "solo/map.html", {"roadmap": roadmap_for(known_player(request))})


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
        "month": month,
        "weeks": weeks,
        "earlier": month > months.FIRST and months.shifted(month, -1),
        "later": following <= today and following,
    }
    return render(request, "solo/archive.html", context)
