"""Each date's Daily Board."""

from datetime import date

from games.rules import daily
from games.rules.terms import Terms
from games.solo.models import Installation, Weekday


def terms_and_seed(day: date) -> tuple[Terms, str]:
    return Weekday.terms_on(day), daily.seed_for(day, Installation.objects.get().daily_secret)
