"""Each date's Daily Board: its weekday's terms, its seed and an opening of its own."""

import json
import threading
from dataclasses import replace
from datetime import date, timedelta
from importlib.resources import files

from django.utils import timezone

from accounts.security.limits import Limit, LimitReached
from games.coach.rounds.openings import choose_opening
from games.rules import daily
from games.rules.board import Cells
from games.rules.terms import Terms
from games.solo.daily import months
from games.solo.models import DailyOpening, Installation, Weekday

_LAYOUTS = [
    tuple(tuple(map(int, layout.split())) for layout in layouts)
    for layouts in json.loads(files(__package__).joinpath("layouts.json").read_bytes())
]
"""For each stock weekday, the arrangements of large tiles that were found to suit its terms."""
_LIMITS_WITHOUT_LAYOUT = (75, 85, 115, 75, 85, 115, 145)
"""For each stock weekday, the lowest limit at which a good player needs no large tiles."""

_ARCHIVE_LIMIT = Limit("past boards", count=100, seconds=300)
"""A site-wide limit. Past it, openings get a shorter search, so crawlers use little CPU."""

_choosing = threading.Lock()
"""At midnight many requests need the same opening. One chooses it, and the rest hit the cache."""


def terms_and_seed(day: date) -> tuple[Terms, str]:
    """The board of today or an earlier date. The first call for a date stores its opening."""
    if day < months.FIRST:
        # Dates before the calendar repeat its first 52 weeks, which bounds the stored openings.
        day = months.FIRST + (day - months.FIRST) % timedelta(weeks=52)
    site = Installation.objects.get()
    terms, seed = Weekday.terms_on(day), daily.seed_for(day, site.daily_secret)
    if terms.opening or (site.last_dealt_day and day <= site.last_dealt_day):
        return terms, seed
    stored = DailyOpening.objects.filter(day=day).first()
    if not stored:
        cells = _with_opening(terms, seed, is_hurried=_should_hurry(day)).opening
        stored, _ = DailyOpening.objects.get_or_create(day=day, defaults={"cells": cells})
    return replace(terms, opening=tuple(stored.cells)), seed


def next_date(weekday_number: int) -> date:
    """The first date that an edit made now applies to."""
    tomorrow = daily.day_of(timezone.now()) + timedelta(days=1)
    return tomorrow + timedelta(days=(weekday_number - tomorrow.weekday()) % 7)


def preview(terms: Terms, day: date) -> tuple[Terms, str]:
    """The board that a coming date would have under these terms. Nothing is stored."""
    seed = daily.seed_for(day, Installation.objects.get().daily_secret)
    return _with_opening(terms, seed), seed


def trial(weekday: Weekday, seed: str = "trial") -> tuple[Terms, str]:
    """An example board under the weekday's terms, which reveals nothing about any real date."""
    return _with_opening(weekday.terms, seed), seed


def layouts_for(terms: Terms) -> tuple[Cells, ...]:
    """The layouts of the stock weekday with this size and goal and the nearest limit, if any."""
    stock_week = zip(daily.WEEK, _LAYOUTS, _LIMITS_WITHOUT_LAYOUT, strict=True)
    suitable = {
        abs(stock.limit - terms.limit): layouts
        for stock, layouts, too_high in stock_week
        if (stock.side, stock.goal) == (terms.side, terms.goal) and terms.limit < too_high
    }
    return suitable[min(suitable)] if suitable else ()


def _with_opening(terms: Terms, seed: str, *, is_hurried: bool = False) -> Terms:
    if terms.opening:
        return terms
    with _choosing:
        opening = choose_opening(terms, seed, layouts_for(terms), is_hurried=is_hurried)
    return replace(terms, opening=opening)


def _should_hurry(day: date) -> bool:
    try:
        if daily.is_archived(day, timezone.now()):
            _ARCHIVE_LIMIT.spend("site")
    except LimitReached:
        return True
    return False
