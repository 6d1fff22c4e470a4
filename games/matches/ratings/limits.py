"""Which matches count, so that two accounts can't raise one rating by losing on purpose."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from games.matches import registry
from games.matches.models import Match, Outcome, Seat
from games.matches.ratings.models import RatingChange
from games.rules.results import Reason

TURNS_TO_COUNT = 3
"""A match is rated only once each player has finished this many turns."""
DAILY_MATCHES = 5
"""The rated matches of one game that a pair can play in a UTC day."""
OPPONENT_AGE = timedelta(days=1)
"""An opponent counts towards a place in the rankings if their account is this old."""


def rated_today(one_id: int, other_id: int, game: str) -> int:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    today = Seat.objects.filter(player=one_id, ended_at__gte=midnight)
    rated = today.filter(match__game=game, match__rated=True).exclude(outcome=Outcome.CALLED_OFF)
    return rated.filter(match__seats__player=other_id).count()


def early_turns(game: str) -> int:
    """A third of the game's usual length, counting both seats' turns."""
    return registry.get(game).usual_turns // 3


def has_ended_early(match: Match) -> bool:
    """Whether the loser resigned, left or ran out of time too early for the winner to gain."""
    is_forfeit = match.reason in (Reason.RESIGNED, Reason.TIMEOUT)
    return is_forfeit and sum(match.turns_finished) < early_turns(match.game)


def is_new_opponent(match: Match, player: Player, opponent: Player) -> bool:
    """Whether the match brings the player one opponent nearer to a place in the rankings."""
    if match.created_at - opponent.date_joined < OPPONENT_AGE:
        return False
    counted = RatingChange.objects.filter(player=player, game=match.game, new_opponent=True)
    return not counted.filter(match__seats__player=opponent).exists()
