"""Which matches count, so that two accounts can't raise one rating by losing on purpose."""

from enum import StrEnum

from django.utils import timezone

from games.matches.ratings.models import RatingChange

TURNS_TO_COUNT = 3
"""A match is rated only once each player has finished this many turns."""
DAILY_MATCHES = 5
"""The rated matches of one game that a pair can play in a UTC day."""


class Unrated(StrEnum):
    """The values of `Match.unrated_because`."""

    TOO_SHORT = "too_short"
    DAILY_LIMIT = "daily_limit"


def rated_today(one_id: int, other_id: int, game: str) -> int:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    today = RatingChange.objects.filter(player=one_id, game=game, created_at__gte=midnight)
    return today.filter(match__rating_changes__player=other_id).count()
