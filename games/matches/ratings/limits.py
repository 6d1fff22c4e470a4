"""Which matches count, so that two accounts can't raise one rating by losing on purpose."""

from django.utils import timezone

from accounts.models import Player
from games.matches.ratings.models import RatingChange

TURNS_TO_COUNT = 3
"""A match is rated only once each player has finished this many turns."""
DAILY_MATCHES = 5
"""The rated matches of one game that a pair can play in a UTC day."""


def may_play_rated(one: Player, other: Player, game: str = "ex") -> bool:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    today = RatingChange.objects.filter(player=one, game=game, created_at__gte=midnight)
    return today.filter(match__rating_changes__player=other).count() < DAILY_MATCHES
