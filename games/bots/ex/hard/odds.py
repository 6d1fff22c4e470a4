"""What each player's next hand is likely to hold, from counting the cards that have been seen."""

from collections import Counter
from math import exp, sqrt

from games.rules.ex.actions import parse
from games.rules.ex.cards import CARDS, HAND_SIZE
from games.rules.ex.views import View

_Chances = list[tuple[str, int, float]]
"""A card, a number of copies, and the chance that each copy comes up."""

TILES = ("tile2", "tile4", "tile8")
_MOST_COUNTED = 4


class Odds:
    """A hand in probabilities, draws included. `moves[2]` is the chance of two moves or more."""

    def __init__(self, chances: _Chances) -> None:
        self.moves = _at_least([(CARDS[c].moves, n, p) for c, n, p in chances if CARDS[c].moves])
        self.tiles = _copies(chances, *TILES)
        self.of_tile = [_copies(chances, tile) for tile in TILES]
        self.multiply = _copies(chances, "multiply")[1]
        self.swap = _copies(chances, "swap")[1]
        self.energy = sum(CARDS[card].energy * n * p for card, n, p in chances)
        typical = self.energy / HAND_SIZE
        self.spread = sqrt(
            sum(
                (CARDS[card].energy + (CARDS[card].draws - 1) * typical) ** 2 * n * p * (1 - p)
                for card, n, p in chances
            )
        )


def chance_of_energy(needed: int, mean: float, spread: float) -> float:
    """The chance of that much energy or more, by a logistic curve that is close to a normal."""
    return 1 / (1 + exp(min(30.0, 1.7 * (needed - 0.5 - mean) / (spread + 0.3))))


def own_odds(view: View) -> Odds:
    """The hand that the player on turn will draw at the end of this turn."""
    spent = Counter(view.hand + view.in_play + view.discard)
    deck = {card: copies - spent[card] for card, copies in view.owned[view.turn].items()}
    size, spent_size = view.piles[view.turn].deck, sum(spent.values())
    seen = cards_seen(size, _draws(deck)) if size >= HAND_SIZE else size
    chances = [(card, n, seen / size) for card, n in deck.items() if n]
    if size < HAND_SIZE and spent_size:
        more = cards_seen(spent_size, _draws(spent), HAND_SIZE - size + _draws(deck))
        chances += [(card, n, more / spent_size) for card, n in spent.items()]
    return Odds(chances)


def opponent_odds(view: View) -> Odds:
    seat = view.off_turn
    unseen = _unseen(view, seat)
    size = max(1, view.piles[seat].hand + view.piles[seat].deck)
    # Players always play energy and draw cards, so a card discarded unplayed is of another kind.
    always_played = {card for card in unseen if CARDS[card].energy or CARDS[card].draws}
    sure = sum(n for card, n in unseen.items() if card in always_played)
    share = max(0.0, min(1.0, (size - sure) / max(1, sum(unseen.values()) - sure)))
    seen = cards_seen(size, _draws(unseen))
    return Odds(
        [
            (card, n, seen / max(size, sure) if card in always_played else share * seen / size)
            for card, n in unseen.items()
        ]
    )


def cards_seen(size: int, draws: int, dealt: int = HAND_SIZE) -> float:
    """The average cards that a turn takes from a pile. `draws` sums the pile's draw effects."""
    return min(float(size), dealt * (size + 1) / max(1, size + 1 - draws))


def _unseen(view: View, seat: int) -> dict[str, int]:
    """The seat's cards, less those that it has played or bought since its last shuffle."""
    unseen = dict(view.owned[seat])
    discards_left = view.piles[seat].discard
    for entry in reversed(view.history):
        if entry.seat != seat:
            continue
        action = parse(entry.action)
        if action.verb == "end":
            if discards_left <= 0:
                break
            discards_left -= HAND_SIZE
        elif action.verb != "slide":
            unseen[action.what] -= 1
            discards_left -= 1 if action.verb == "buy" else CARDS[action.what].draws
    return {card: n for card, n in unseen.items() if n > 0}


def _draws(pile: dict[str, int]) -> int:
    return sum(CARDS[card].draws * n for card, n in pile.items())


def _copies(chances: _Chances, *cards: str) -> list[float]:
    return _at_least([(1, n, p) for card, n, p in chances if card in cards])


def _at_least(sources: list[tuple[int, int, float]]) -> list[float]:
    """The chances of totals of at least 0 to 4, taking the copies to be independent."""
    tail = [1.0] + [0.0] * _MOST_COUNTED
    for amount, copies, chance in sources:
        for _ in range(copies):
            for total in range(_MOST_COUNTED, 0, -1):
                tail[total] += chance * (tail[max(0, total - amount)] - tail[total])
    return tail
