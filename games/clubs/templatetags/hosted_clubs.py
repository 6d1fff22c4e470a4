from django import template

from accounts.models import Player
from games.clubs.models import Club, Member

register = template.Library()


@register.simple_tag
def hosted_clubs(player: Player) -> list[Club]:
    return [member.club for member in Member.objects.of(player) if member.is_host]
