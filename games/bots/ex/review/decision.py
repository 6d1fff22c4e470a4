"""What a player knew when choosing a turn. The judge gets this, and never the hidden cards."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from games.bots.ex.grid import pack
from games.bots.ex.hard.evaluator import Basket
from games.bots.ex.search import Line
from games.bots.review import Turn
from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS
from games.rules.ex.position import Pile, Position
from games.rules.ex.turns import apply
from games.rules.ex.views import View, view_of
from games.rules.results import Result
from games.rules.seats import LoggedAction, other


class Decision(NamedTuple):
    opening: list[str]
    """The actions that lead to `view`, with which any better turn begins."""
    view: View
    """The view with every free card played. Those that the player left in hand draw nothing."""
    drawn: Pile
    unplayed: Pile
    """The free cards that the player left in hand."""
    plays: list[str]
    """The player's other plays and slides, which gave `line`."""
    line: Line
    basket: Basket
    result: Result | None
    margin: int
    """The player's lead after the turn."""


def decision_in(turn: Turn[Position], history: Sequence[LoggedAction]) -> Decision:
    start, seat = turn.position, turn.position.turn
    # The end of a turn deals the next hand, which the player had not seen.
    actions = [action for action in turn.actions if action != "end"]
    end = reduce(apply, actions, start)
    before, after = start.players[seat], end.players[seat]
    opening, rest = _split(actions, has_shuffled=after.shuffles > before.shuffles)
    seen = view_of(reduce(apply, opening, start), seat, history=history)
    unplayed = tuple(card for card in seen.hand if CARDS[card].is_free)
    view = _with_played(seen, unplayed)

    basket = tuple(parse(action).what for action in rest if action.startswith("buy"))
    plays = [action for action in rest if not action.startswith("buy")]
    costs = sum(CARDS[parse(play).what].cost or 0 for play in plays if play.startswith("play"))
    points = after.score - (view.score or 0) - sum(CARDS[card].points_bought for card in basket)
    drawn = list(after.hand + after.in_play)
    for card in before.hand:
        drawn.remove(card)
    return Decision(
        opening=[*opening, *(f"play {card}" for card in unplayed)],
        view=view,
        drawn=tuple(drawn),
        unplayed=unplayed,
        plays=plays,
        line=Line(pack(end.board), 0, 0, view.energy - costs, points),
        basket=basket,
        result=end.result,
        margin=lead_of(end, seat),
    )


def lead_of(position: Position, seat: int) -> int:
    """The seat's lead, with All Rounders counted. Anyone can work it out from the actions."""
    own, rival = (
        side.score + (0 if position.result else sum(CARDS[c].points_at_end for c in side.cards))
        for side in (position.players[seat], position.players[other(seat)])
    )
    return own - rival


def _split(actions: list[str], *, has_shuffled: bool) -> tuple[list[str], list[str]]:
    """Split a turn into the plays of free cards, and the rest.

    Moving the free cards to the front doesn't change what they draw, unless a draw shuffled one of
    this turn's purchases into the deck. Then the first part keeps every action up to the last draw.
    """
    free = {
        index: CARDS[parse(action).what]
        for index, action in enumerate(actions)
        if action.startswith("play") and CARDS[parse(action).what].is_free
    }
    last_draw = max((index for index, card in free.items() if card.draws), default=0)
    has_bought = any(action.startswith("buy") for action in actions[:last_draw])
    fixed = last_draw if has_shuffled and has_bought else 0
    first = {*range(fixed), *free}
    return (
        [action for index, action in enumerate(actions) if index in first],
        [action for index, action in enumerate(actions) if index not in first],
    )


def _with_played(view: View, free: Pile) -> View:
    """The view after playing free cards, as if they drew nothing."""
    cards = [CARDS[card] for card in free]
    return view._replace(
        hand=tuple(card for card in view.hand if card not in free),
        in_play=view.in_play + free,
        energy=view.energy + sum(card.energy for card in cards),
        moves=view.moves + sum(card.moves for card in cards),
        score=(view.score or 0) + sum(card.points for card in cards),
    )
