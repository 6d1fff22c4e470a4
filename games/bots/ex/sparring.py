"""Opponents of many styles, so that training doesn't fit Hard to just one of them."""

from random import Random

from games.bots.arena import Bot
from games.bots.ex.shopping import ALL, POINTS, ShoppingList
from games.bots.ex.simple import FOR_BOARD, FOR_WIN_CARD, big_energy, greedy, points_rush, sound
from games.bots.ex.styles import Style
from games.rules.ex.cards import CARDS

_TILES: ShoppingList = (("tile8", 3), ("tile4", ALL), ("move2", 1), *POINTS, ("tile2", ALL))
_MOVES: ShoppingList = (
    ("multiply", 2),
    ("move3", 2),
    ("move2", ALL),
    ("move_energy", ALL),
    *POINTS,
)
_DRAWS: ShoppingList = (("energy3", 1), ("draw2", ALL), ("all_rounder", ALL), *FOR_WIN_CARD)
_TRICKS: ShoppingList = (("multiply", ALL), ("move2", 2), ("swap", 1), ("energy2", 2), *FOR_BOARD)

lock_rusher = Style(_TILES, _TILES, filling=12, clearing=3)
win_rusher = Style(_DRAWS, (("points200", ALL), *_DRAWS, *POINTS), clearing=4, guard=2.5)
spoiler = Style(_TRICKS, _TRICKS, caution=1.0, filling=2, clearing=4)
staller = Style(
    (("move2", 1), *FOR_WIN_CARD), _MOVES, caution=1.0, filling=-4, clearing=12, guard=2
)

_STYLES = (sound, sound, points_rush, big_energy, lock_rusher, win_rusher, spoiler, staller)


def partner(rng: Random) -> Bot:
    """One of the styles, half of the time with random settings and a few more cards to buy."""
    if rng.random() < 0.05:
        return greedy
    style = rng.choice(_STYLES)
    if rng.random() < 0.5:
        return style
    return Style(
        _varied(style.with_win, rng),
        _varied(style.without_win, rng),
        caution=rng.uniform(0.3, 1),
        filling=rng.uniform(0, 12),
        clearing=rng.uniform(0, 8),
        guard=rng.uniform(0, 3),
    )


def _varied(shopping_list: ShoppingList, rng: Random) -> ShoppingList:
    varied = list(shopping_list)
    for card in rng.sample(list(CARDS), 4):
        varied.insert(rng.randrange(len(varied)), (card, rng.randint(1, 3)))
    return varied
