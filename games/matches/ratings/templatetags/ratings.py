from django import template
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.matches.models import Match, Seat, Unrated
from games.matches.ratings import limits
from games.matches.ratings.models import Rating, RatingChange

register = template.Library()

_WHY_UNRATED = {
    Unrated.TOO_SHORT.value: _("Unrated: it ended before both players had finished three turns."),
    Unrated.DAILY_LIMIT.value: _(
        "Unrated: the same two players can play only five rated matches a day."
    ),
    Unrated.GUEST.value: _("Unrated: one of the players is a guest."),
    Unrated.NOT_AGREED.value: _("Unrated: one of the players asked for an unrated match."),
}
# Translators: The number of turns is always 12 or more.
_ENDED_EARLY = _(
    "It ended within %(turns)s turns, a third of a usual match."
    " So it costs the loser, but adds nothing to the winner’s rating."
)


@register.simple_tag
def rating_status(match: Match) -> str:
    """Why a match that was meant to be rated isn't, or only for its loser. Otherwise empty."""
    if match.ended_early:
        return _ENDED_EARLY % {"turns": limits.early_turns(match.game)}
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
    if match.ended_early and match.winner == seat:
        return format_html(
            '<span class="rating"><span class="visually-hidden">{} </span>±0</span>', _("Rating")
        )
    if match.ended_at:
        return ""
    rating = Rating.objects.filter(player__in=seated, game=match.game).first() or Rating()
    return format_html(
        '<span class="rating"><span class="visually-hidden">{} </span>{}</span>',
        _("Rating"),
        rating,
    )
