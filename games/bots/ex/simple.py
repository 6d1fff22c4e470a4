"""Easy, Medium, and the five yardsticks to measure a bot against."""

from random import Random

from games.bots.arena import Bot, at_random
from games.bots.ex.counting import rough_lead
from games.bots.ex.search import search
from games.bots.ex.shopping import ALL, POINTS, ShoppingList, most_expensive
from games.bots.ex.styles import Style
from games.bots.ex.turn import actions_of, forced
from games.rules.ex.views import View


def easy(view: View, rng: Random) -> list[str]:
    """Overlooks points at random, ignores the opponent, and spends a random part of its energy."""
    if actions := forced(view):
        return actions
    line = max(search(view, 1), key=lambda line: line.points * rng.random() - line.empty)
    return actions_of(line, most_expensive(view, rng.randint(line.energy // 2, line.energy), rng))


def greedy(view: View, rng: Random) -> list[str]:
    """The most points this turn, then the most expensive cards that it can afford."""
    if actions := forced(view):
        return actions
    line = max(search(view, 12), key=lambda line: (line.points, line.energy, rng.random()))
    return actions_of(line, most_expensive(view, line.energy, rng))


_RUSH: ShoppingList = (*POINTS, ("tile8", ALL), ("tile4", ALL), ("tile2", ALL))
_ENERGY: ShoppingList = (
    ("energy3", ALL), ("all_rounder", ALL), ("draw2", ALL), ("draw_energy", ALL), ("energy2", ALL),
)  # fmt: skip
FOR_WIN_CARD: ShoppingList = (*_ENERGY, ("draw1", ALL))
FOR_BOARD: ShoppingList = (
    ("points200", ALL), ("all_rounder", ALL), ("points80", ALL), ("move2", 1), ("energy2", 2),
    ("multiply", 2), ("move2", 2), ("tile8", 1), ("multiply", ALL), ("tile8", 3), ("tile4", 3),
    ("move2", ALL), ("tile8", ALL), ("tile4", ALL), ("points40", ALL), ("move1", 2),
)  # fmt: skip

medium = Style(FOR_WIN_CARD, FOR_BOARD, width=2, caution=0.3, filling=1, guard=0.5, lead=rough_lead)
points_rush = Style(_RUSH, _RUSH, filling=6)
big_energy = Style(_ENERGY, (("points200", ALL), ("points80", ALL), *_ENERGY))
sound = Style(FOR_WIN_CARD, FOR_BOARD, filling=1, clearing=3, guard=1.5)

YARDSTICKS: dict[str, Bot] = {
    "random": at_random,
    "greedy": greedy,
    "points_rush": points_rush,
    "big_energy": big_energy,
    "sound": sound,
}
