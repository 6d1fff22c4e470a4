"""A bot's plan as the steps of a hint."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.matches.ex.words import CARD_WORDS, CELL_NAMES
from games.matches.table.base import HintStep, slide_step
from games.rules.ex.actions import FREE_PLAYS, parse
from games.rules.ex.rules import PLAY_FREE


def steps(plan: Sequence[str]) -> list[HintStep]:
    # One button plays all the free cards. They may draw unknown cards, so the hint stops there.
    if plan[0] in FREE_PLAYS:
        return [HintStep(PLAY_FREE, _("Play the free cards"), "#play-free")]
    return [_step(action) for action in plan]


def _step(action: str) -> HintStep:
    verb, what, cells = parse(action)
    if verb == "slide":
        return slide_step(action)
    if verb == "end":
        return HintStep(action, _("End the turn"), '[data-action="end"]')
    card, places = CARD_WORDS[what].name, [CELL_NAMES[cell] for cell in cells]
    if verb == "buy":
        text = _("Buy %(card)s") % {"card": card}
    elif len(places) == 2:
        # Translators: Each is a place on the board, such as "top left".
        text = _("Swap %(one)s and %(other)s") % {"one": places[0], "other": places[1]}
    elif places:
        # Translators: The cell is a place on the board, such as "top left".
        text = _("Play %(card)s, %(cell)s") % {"card": card, "cell": places[0]}
    else:
        text = _("Play %(card)s") % {"card": card}
    return HintStep(action, text, f'[data-action="{verb} {what}"]', cells)
