from django import template
from django.contrib.auth.models import AnonymousUser
from django.templatetags.static import static
from django.utils.html import format_html

from accounts.models import Player
from games.matches.lobby.models import Offer
from games.matches.models import Seat

register = template.Library()


@register.simple_tag
def await_challenge(user: Player | AnonymousUser) -> str:
    """For a page on which a player may pass the time: it leaves when their link is accepted."""
    if isinstance(user, Player) and Offer.objects.open().filter(player=user, private=True).exists():
        return format_html('<script type="module" src="{}"></script>', static("js/challenge.js"))
    return ""


@register.simple_tag
def waiting_opponent(user: Player | AnonymousUser) -> Seat | None:
    """The other side of the player's live match against a person, if there is one."""
    if not isinstance(user, Player):
        return None
    own = Seat.objects.filter(player=user, engaged=True).values("match")
    return Seat.objects.filter(match__in=own).exclude(player=user).select_related("player").first()
