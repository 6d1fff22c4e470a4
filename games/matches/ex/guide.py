"""The guide to EX-2048. Its cards come from the card table and its examples from the rules."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from games.rules.board import Cells
from games.rules.ex.cards import CARDS, STARTING_CARDS, Family
from games.rules.ex.position import deal
from games.rules.ex.shop import STAPLES, Counts
from games.rules.ex.turns import apply

_FAMILIES = {
    Family.ENERGY: (
        pgettext_lazy("family of cards", "Energy"),
        _("The money of the game. It buys cards and pays for the strong ones."),
    ),
    Family.MOVE: (
        pgettext_lazy("family of cards", "Moves"),
        _("Each move is one slide of the board, and slides are how you score."),
    ),
    Family.DRAW: (
        pgettext_lazy("family of cards", "Draws"),
        _("More cards in your hand, for a longer turn."),
    ),
    Family.TILE: (
        pgettext_lazy("family of cards", "Tiles"),
        _("The only way that a tile gets onto the board."),
    ),
    Family.TRICK: (
        pgettext_lazy("family of cards", "Tricks"),
        _("Set up a merge or spoil one. They score nothing by themselves."),
    ),
    Family.POINTS: (
        pgettext_lazy("family of cards", "Points"),
        _("Points at once, and then a dead card in your deck."),
    ),
    Family.WIN: (
        pgettext_lazy("family of cards", "The Win card"),
        _("When it is in the shop, the match is a race for energy."),
    ),
}


class _Step(NamedTuple):
    board: Cells
    points: int


def _played(board: Cells, *actions: str) -> list[_Step]:
    """A board, and what each action in turn makes of it."""
    position = deal("guide", first=0)._replace(board=board, moves=1)
    position = position.with_player(0, position.players[0]._replace(hand=("tile2",)))
    steps = [_Step(board, 0)]
    for action in actions:
        position = apply(position, action)
        steps.append(_Step(position.board, position.players[0].score))
    return steps


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    context = {
        "starting": Counts({card: STARTING_CARDS.count(card) for card in STARTING_CARDS}),
        "staples": STAPLES,
        "turn": _played((0, 0, 2, 8, 0, 8, 0, 4, 0), "play tile2 1", "slide left"),
        "lock": _played((4, 16, 8, 32, 0, 4, 8, 64, 16), "play tile2 4"),
        "families": [
            (*_FAMILIES[family], [card for card in CARDS.values() if card.family is family])
            for family in Family
        ],
        "cards": CARDS,
    }
    return render(request, "matches/ex/guide.html", context)
