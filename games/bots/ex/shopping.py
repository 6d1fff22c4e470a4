"""Ways to spend a turn's energy."""

from collections.abc import Sequence
from random import Random

from games.rules.ex.cards import CARDS
from games.rules.ex.views import View

ShoppingList = Sequence[tuple[str, int]]
"""Cards in order of preference, each with the number of copies to own."""

ALL = 99
POINTS: ShoppingList = (("points200", ALL), ("points80", ALL), ("points40", ALL))


def can_win(view: View) -> bool:
    return view.shop["win"] > 0 and view.energy >= CARDS["win"].price


def buy_from_list(view: View, energy: int, shopping_list: ShoppingList) -> list[str]:
    basket: list[str] = []
    owned = view.owned[view.turn]
    for card, copies in shopping_list:
        price = CARDS[card].price
        if price <= energy:
            count = min(copies - owned[card], view.shop[card]) - basket.count(card)
            count = max(0, min(count, energy // price))
            basket += [card] * count
            energy -= price * count
    return basket


def most_expensive(view: View, energy: int, rng: Random) -> list[str]:
    """Buy the most expensive card that is affordable, again and again. Ties are random."""
    cards = sorted(view.shop, key=lambda card: (-CARDS[card].price, rng.random()))
    return buy_from_list(view, energy, [(card, ALL) for card in cards])


def final_points(basket: Sequence[str]) -> int:
    return sum(CARDS[card].points_bought + CARDS[card].points_at_end for card in basket)
