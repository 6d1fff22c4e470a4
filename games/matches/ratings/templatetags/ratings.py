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
    """If a match was meant to be rated, why it isn't, or why only its loser's rating moved."""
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
        mark = "?" if change.provisional else ""
        trend = "fell" if change.after < change.before else "rose"
        return _note(format_html('{}{} <b class="{}">{}</b>', change.after, mark, trend, change))
    if match.ended_early and match.winner == seat:
        return _note("±0")
    if match.ended_at:
        return ""
    return _note(Rating.objects.filter(player__in=seated, game=match.game).first() or Rating())


def _note(rating: object) -> str:
    html = '<span class="rating"><span class="visually-hidden">{} </span>{}</span>'
    return format_html(html, _("Rating"), rating)
