"""What a league's clock is called, and what its refusals say."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.matches.table import words
from games.rules.refusals import Refused
from games.rules.time_controls import days_in

_REFUSALS = {
    "league_is_full": _("A league takes %(most)s players, and this one has them all."),
    "league_is_closed": _("This league has closed."),
    "not_in_the_club": _("They are no longer in the club."),
    "not_in_the_league": _("They are no longer in the league."),
    "you_are_not_in_the_league": _("You are not in this league."),
    "has_played": _("%(name)s has begun a match, and so stays in the league."),
    "already_played": _("You have already played %(name)s."),
}


def clock(minutes: int) -> str:
    if days := days_in(minutes):
        return words.days_a_turn(days)
    sentence = ngettext("%(minutes)s minute each", "%(minutes)s minutes each", minutes)
    return sentence % {"minutes": minutes}


def explain(refused: Refused) -> str:
    if refused.code in _REFUSALS:
        return str(_REFUSALS[refused.code]) % refused.params
    return words.explain(refused.refusal)
