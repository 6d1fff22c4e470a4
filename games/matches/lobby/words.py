"""The sentences for the lobby's refusals."""

from django.utils.translation import gettext_lazy as _

from games.matches.table import words
from games.rules.refusals import Refusal

REFUSALS = {
    "offer_gone": _("That offer has just been taken or withdrawn."),
    "own_offer": _("That offer is your own."),
    "you_are_playing": _("You are already in a match. Finish that one first."),
    "sender_is_playing": _("%(name)s is in another match. Try again when it is over."),
    "rematch_gone": _("That rematch is no longer on offer."),
}


def explain(refusal: Refusal) -> str:
    """Accepting a rematch can also meet the refusals that it meets at the table."""
    sentence = REFUSALS.get(refusal.code) or words.REFUSALS[refusal.code]
    return sentence % dict(refusal.params)
