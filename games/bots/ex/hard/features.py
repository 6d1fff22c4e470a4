"""The end of a turn as numbers for the network, each of them about 1 in size.

They come in four groups by what they depend on, so that trying another basket or another line
computes only its own group again. Any change here needs the network to be trained afresh.
"""

from collections.abc import Sequence
from math import log2, sqrt

from games.bots.ex.hard.odds import TILES, Odds, cards_seen, chance_of_energy
from games.bots.ex.hard.threats import Threats
from games.rules.ex.cards import CARDS, HAND_SIZE
from games.rules.ex.views import View

Vector = list[float]

GROUP_SIZES = (47, 24, 23, 10)
"""How many numbers `fixed`, `purchases`, `board` and `standing` return."""

# Named here, and not taken from the shop, because the trained weights have a place for each.
_POINTS_CARDS = ("points40", "points80", "points200")
_COUNTED = (*TILES, "multiply", "swap", "divide", "remove")
_TRAITS = {
    card.id: (
        1, card.energy, card.draws, card.energy**2, card.draws**2, card.energy * card.draws,
        card.moves, int(card.moves > 0), *(int(card.id == other) for other in _COUNTED),
    )
    for card in CARDS.values()
}  # fmt: skip
_TRAIT_COUNT = len(_TRAITS["win"])


def totals_of(cards: dict[str, int]) -> list[int]:
    """Each trait, summed over a player's cards. Trying a purchase only adds to these sums."""
    totals = [0] * _TRAIT_COUNT
    for card, copies in cards.items():
        for index, trait in enumerate(_TRAITS[card]):
            totals[index] += copies * trait
    return totals


def fixed(view: View, own: Odds, other: Odds) -> Vector:
    """What no choice in this turn can change."""
    mine, theirs = view.piles[view.turn], view.piles[view.off_turn]
    on_sale = (*_POINTS_CARDS, "tile8", "multiply", "swap", "all_rounder", "draw2", "draw_energy")
    return [
        1.0,
        *_deck(totals_of(view.owned[view.off_turn])),
        *_hand(own),
        *_hand(other),
        *[float(card in view.shop) for card in on_sale],
        float(mine.deck < HAND_SIZE),  # Whether this turn's purchases are shuffled in at once.
        min(4, mine.deck // HAND_SIZE) / 2,
        min(4, theirs.deck // HAND_SIZE) / 2,
        float(theirs.deck < HAND_SIZE),
    ]


def purchases(view: View, totals: list[int], basket: Sequence[str]) -> Vector:
    """The player's cards and the shop, after buying a basket."""
    totals, shop = list(totals), dict(view.shop)
    for card in basket:
        shop[card] -= 1
        for index, trait in enumerate(_TRAITS[card]):
            totals[index] += trait
    return [
        *_deck(totals),
        *[shop.get(card, 0) / CARDS[card].stock for card in (*_POINTS_CARDS, "multiply", "move2")],
        (shop.get("tile4", 0) + shop.get("tile8", 0)) / 8,
        sum([stock * CARDS[card].draws for card, stock in shop.items()]) / 8,
    ]


def board(threats: Threats, own_points: float, their_points: float) -> Vector:
    cells = threats.cells
    empty = cells.count(0)
    return [
        *[float(empty <= most) for most in range(6)],
        *[min(2, cells.count(exponent)) / 2 for exponent in (1, 2, 3, 4)],
        (len({*cells, 0}) - 4) / 2,
        len([exponent for exponent in cells if exponent > 4]) / 2,
        len([exponent for exponent in cells if exponent > 6]) / 2,
        max(cells) / 3 - 1.5,
        sum([1 << exponent for exponent in cells if 0 < exponent < 7]) / 64,
        float(threats.one > 0),
        *[_log(n) for n in (threats.one, threats.three, threats.doubled_one, threats.swap_merge)],
        _log(threats.doubled_two),
        _log(own_points),
        _log(their_points),
    ]


def standing(
    lead: int, expected: float, own_lock: float, their_lock: float, buyable_points: float
) -> Vector:
    """The lead, now and as `expected` once the merges on the board are taken.

    `buyable_points` is what the opponent could buy in points just before locking.
    """
    safe = _squash(expected - buyable_points, 10)
    return [
        _squash(lead, 4),
        *[_squash(expected, scale) for scale in (10, 40, 160, 640)],
        safe,
        their_lock,
        their_lock * (1 - safe),
        own_lock,
        own_lock * (1 + _squash(expected, 10)),
    ]


def _squash(value: float, scale: int) -> float:
    return value / (abs(value) + scale)


def _log(points: float) -> float:
    return log2(1 + points / 8) / 2


def _deck(totals: list[int]) -> Vector:
    """What an average hand from these cards is like."""
    size, energy, draws, energy_squares, draw_squares, both = totals[:6]
    seen = cards_seen(size, draws)
    share = seen / size
    mean = share * energy
    typical = mean / HAND_SIZE  # The energy of an average card, which a draw adds.
    squares = energy_squares + 2 * typical * both + typical * typical * draw_squares
    variance = max(0.0, squares / size - ((energy + typical * draws) / size) ** 2)
    spread = sqrt(seen * variance * (1 - share))
    return [
        log2(size / 18) * 2,
        (mean - 4.5) / 1.5,
        (mean + 2 * spread - 7) / 2,
        2 * sqrt(chance_of_energy(12, mean, spread)),
        2 * chance_of_energy(9, mean, spread),
        2 * chance_of_energy(5, mean, spread) - 1,
        (energy - 14) / 8,
        2 * share * draws,
        *[2 * share * total for total in totals[6:]],
    ]


def _hand(odds: Odds) -> Vector:
    return [
        (odds.energy - 4.5) / 2,
        2 * chance_of_energy(12, odds.energy, odds.spread),
        odds.moves[1] * 2 - 1,
        odds.moves[2] * 2,
        odds.tiles[1] * 2 - 1,
        odds.tiles[2] * 2,
        odds.tiles[3] * 2,
        odds.multiply * 2,
    ]
