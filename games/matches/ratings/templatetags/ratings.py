from django import template
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.matches.models import Match, Seat
from games.matches.ratings.limits import Unrated
from games.matches.ratings.models import Rating, RatingChange

register = template.Library()

_WHY_UNRATED = {
    Unrated.TOO_SHORT.value: _("Unrated: it ended before both players had finished three turns."),
    Unrated.DAILY_LIMIT.value: _(
        "Unrated: the same two players can play only five rated matches a day."
    ),
}


@register.simple_tag
def rating_status(match: Match) -> str:
    """Why a match that was meant to be rated isn't. Empty for any other match."""
    return str(_WHY_UNRATED.get(match.unrated_because, ""))


@register.simple_tag
def rating_note(match: Match, seat: int) -> str:
    """A seat's rating in a rated match: "1520?" while it is played, "1548? +28" after."""
    if not match.rated:
        return ""
    seated = Seat.objects.filter(match=match.pk, number=seat).values("player")
    if change := RatingChange.objects.filter(match=match.pk, player__in=seated).first():
        return format_html(
            '<span class="rating"><span class="visually-hidden">{} </span>'
            '{}{} <b class="{}">{}</b></span>',
            _("Rating"),
            change.after,
            "?" if change.provisional else "",
            "fell" if change.after < change.before else "rose",
            change,
        )
    if match.ended_at:
        return ""
    rating = Rating.objects.filter(player__in=seated, game=match.game).first() or Rating()
    return format_html(
        '<span class="rating"><span class="visually-hidden">{} </span>{}</span>',
        _("Rating"),
        rating,
    )
