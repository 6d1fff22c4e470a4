"""The people whom a player has played, and so may challenge without a link."""

from django.conf import settings
from django.db.models import Max, QuerySet

from accounts.models import Player
from games.matches.models import Seat


def opponents_of(player: Player) -> QuerySet[Player]:
    """Those who can still play here, the latest opponent first."""
    # The players of a league know each other only by their names in it.
    matches = Seat.objects.filter(player=player, has_alias=False).values("match")
    people = Player.objects.filter(seats__match__in=matches, is_active=True).exclude(pk=player.pk)
    if not settings.TILEDECK_GUESTS:
        people = people.filter(is_guest=False)
    return people.annotate(last_met=Max("seats__match__created_at")).order_by("-last_met", "pk")
