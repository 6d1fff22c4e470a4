"""How Hard chooses a turn: a shortlist of lines, the best basket for each, and the best pair."""

from random import Random
from typing import NamedTuple

from games.bots.ex.counting import exact_lead
from games.bots.ex.hard.evaluator import Basket, Evaluator
from games.bots.ex.hard.network import SHOP_KINDS, trained
from games.bots.ex.search import Line, search
from games.bots.ex.turn import actions_of, forced, open_lines, winning_lock
from games.rules.ex.cards import CARDS
from games.rules.ex.views import View

_NOT_CONSIDERED = ("reduce", "win")
"""Hard ignores the clocks, and `forced` has already bought the Win card if it could."""
_MOST_EVALUATED = 300


class Effort(NamedTuple):
    width: int
    """How many lines the beam search continues at each step."""
    lines: int
    """How many lines are evaluated for each amount of energy and of empty cells."""
    baskets: int
    """How many part-filled baskets are kept at each step."""


class Choice(NamedTuple):
    worth: float
    line: Line
    basket: Basket


FULL_EFFORT = Effort(width=60, lines=24, baskets=4)


def hard(view: View, rng: Random) -> list[str]:
    if actions := forced(view):
        return actions
    lines, lead = search(view, FULL_EFFORT.width, caution=0.6), exact_lead(view)
    if actions := winning_lock(view, lines, lead):
        return actions
    network = trained()[SHOP_KINDS[view.shop["win"] > 0]]
    choice = choose(Evaluator(view, network, lead), lines, FULL_EFFORT)
    return actions_of(choice.line, choice.basket)


def choose(evaluator: Evaluator, lines: list[Line], effort: Effort) -> Choice:
    shortlist = _shortlist(evaluator, open_lines(evaluator.view, lines), effort.lines)
    favourite = max(shortlist, key=lambda line: evaluator.worth(line, ()))
    baskets = baskets_for(
        evaluator, favourite, max(line.energy for line in shortlist), effort.baskets
    )
    best = Choice(evaluator.worth(favourite, ()), favourite, ())
    for line in shortlist:
        affordable = [basket for basket, price in baskets if price <= line.energy]
        for basket in affordable[: effort.baskets]:
            if (worth := evaluator.worth(line, basket)) > best.worth:
                best = Choice(worth, line, basket)
    return best


def baskets_for(
    evaluator: Evaluator, line: Line, energy: int, width: int
) -> list[tuple[Basket, int]]:
    """Promising baskets with their prices, best first, found by adding one card at a time."""
    shop = evaluator.view.shop
    nothing = evaluator.worth(line, ())
    cards = [c for c in shop if shop[c] and CARDS[c].price <= energy and c not in _NOT_CONSIDERED]
    gains = {card: evaluator.worth(line, (card,)) - nothing for card in cards}
    found: dict[Basket, int] = {(): 0} | {(card,): CARDS[card].price for card in cards}
    wanted = [card for card in cards if gains[card] > 0 or CARDS[card].points_bought]
    beam: list[Basket] = [(card,) for card in wanted]
    while beam:
        larger = {
            tuple(sorted((*basket, card))): found[basket] + CARDS[card].price
            for basket in beam
            for card in wanted
            if found[basket] + CARDS[card].price <= energy and basket.count(card) < shop[card]
        }
        # The sum of the cards' own gains picks the few that are worth a full evaluation.
        beam = sorted(larger, key=lambda basket: -sum([gains[card] for card in basket]))
        del beam[3 * width :]
        found.update({basket: larger[basket] for basket in beam})
    return sorted(found.items(), key=lambda item: -evaluator.worth(line, item[0]))


def _shortlist(evaluator: Evaluator, lines: list[Line], count: int) -> list[Line]:
    """The best few by points for each amount of energy kept and of cells left empty."""
    move, multiply = evaluator.other.moves[1], evaluator.other.multiply

    def loss(line: Line) -> float:
        return move * (line.merge + multiply * max(0, line.doubled - line.merge)) - line.points

    groups: dict[int, dict[int, Line]] = {}
    for line in sorted(lines, key=loss):
        group = groups.setdefault(16 * line.energy + min(line.empty, 6), {})
        if len(group) < count:
            group.setdefault(line.grid, line)
    share = max(1, _MOST_EVALUATED // len(groups))
    return [line for group in groups.values() for line in list(group.values())[:share]]
