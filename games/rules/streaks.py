"""Streaks and medals, derived from the dates that have a finished attempt."""

from collections.abc import Set
from datetime import date, timedelta

MEDAL_EVERY = 7

_DAY = timedelta(days=1)


def streak(days: Set[date], today: date, unfinished: date | None = None) -> int:
    """The number of consecutive days played, ending today or yesterday.

    An `unfinished` day has an attempt that can still count. It doesn't break the streak, but
    isn't counted yet.
    """
    if unfinished:
        return streak(days | {unfinished}, today) - 1
    last = today if today in days else today - _DAY
    length = 0
    while last - length * _DAY in days:
        length += 1
    return length


def medal_days(days: Set[date]) -> list[date]:
    """The days on which a streak reached 7, 14, 21 and so on."""
    medals = []
    length = 0
    for day in sorted(days):
        length = length + 1 if day - _DAY in days else 1
        if length % MEDAL_EVERY == 0:
            medals.append(day)
    return medals


def week_of(day: date) -> list[date]:
    """Monday to Sunday."""
    return [day + (weekday - day.weekday()) * _DAY for weekday in range(7)]
