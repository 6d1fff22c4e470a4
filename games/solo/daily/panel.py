"""A player's streak, medals and week, as the Daily Board and the home page show them."""

from datetime import date, datetime, timedelta
from typing import Any

from django.utils.translation import pgettext_lazy

from accounts.models import Player
from games.rules import daily, streaks
from games.solo import progress, words
from games.solo.daily.picture import picture_of
from games.solo.models import Run, Weekday
from games.solo.modes import Mode, Slot

_INITIALS = (
    pgettext_lazy("one letter for Monday", "M"),
    pgettext_lazy("one letter for Tuesday", "T"),
    pgettext_lazy("one letter for Wednesday", "W"),
    pgettext_lazy("one letter for Thursday", "T"),
    pgettext_lazy("one letter for Friday", "F"),
    pgettext_lazy("one letter for Saturday", "S"),
    pgettext_lazy("one letter for Sunday", "S"),
)
"""Translated one by one, because in some languages all the days’ names begin alike."""


def context(
    player: Player | None,
    now: datetime,
    run: Run | None = None,
    link: str = "",
    *,
    as_if_played: bool = False,
) -> dict[str, Any]:
    """If `run` is a finished attempt, the context has a line to share, which ends in `link`.

    `as_if_played` gives the panel as it will be once today's attempt has ended.
    """
    today = daily.day_of(now)
    days = progress.stars_by_day(player).keys() | ({today} if as_if_played else set())
    unfinished = unfinished_day(player, now)
    streak = streaks.streak(days, today, unfinished)
    panel: dict[str, Any] = {
        "today": today,
        "is_today_played": today in days,
        "unfinished_day": unfinished,
        "streak": streak,
        "medals": len(streaks.medal_days(days)),
        "days_to_medal": streaks.MEDAL_EVERY - streak % streaks.MEDAL_EVERY,
        "week": list(zip(streaks.week_of(today), _INITIALS, strict=True)),
        "days_played": days,
        "seconds_to_next": seconds_until(daily.next_board_at(today), now),
    }
    if run and run.day and run.terms.goal and run.ending and run.counts:
        length = streaks.streak(days, run.day)
        panel["won_medal"] = length % streaks.MEDAL_EVERY == 0
        picture = picture_of(run.moves, run.terms, run.seed) if run.pk else ""
        panel["share_line"] = words.daily_share_line(
            run.day, run.terms.goal, run.stars, run.moves_made, length, link, picture
        )
    return panel


def home_context(player: Player | None, now: datetime) -> dict[str, Any]:
    """It reads only the weekday's terms, because choosing the date's opening is slow."""
    panel = context(player, now)
    today, unfinished = panel["today"], panel["unfinished_day"]
    changes_at = daily.counts_until(unfinished) if unfinished else daily.next_board_at(today)
    attempt = progress.runs_of(player).in_slot(Slot(Mode.DAILY, day=today)).in_progress().first()
    return panel | {
        "daily_moves_left": attempt and attempt.terms.limit - attempt.moves_made,
        "daily_goal": Weekday.terms_on(today).goal,
        "seconds_to_change": seconds_until(changes_at, now),
    }


def unfinished_day(player: Player | None, now: datetime) -> date | None:
    """Yesterday, if the player is in the middle of its attempt and that can still count."""
    yesterday = daily.day_of(now) - timedelta(days=1)
    if daily.is_archived(yesterday, now):
        return None
    attempt = progress.runs_of(player).filter(mode=Mode.DAILY, day=yesterday).in_progress()
    return yesterday if attempt.exists() else None


def seconds_until(moment: datetime, now: datetime) -> int:
    """Rounded up, so that a page which counts them down never asks for the new day too early."""
    return int((moment - now).total_seconds()) + 1
