"""Five plain opponents to measure a bot against."""

from random import Random

from games.bots.ex.search import search
from games.bots.ex.shopping import ALL, POINTS, ShoppingList, dearest
from games.bots.ex.styles import Style
from games.bots.ex.turn import Bot, actions_of, forced
from games.rules.ex.views import View


def any_action(view: View, rng: Random) -> list[str]:
    return [rng.choice(view.legal_actions())]


def greedy(view: View, rng: Random) -> list[str]:
    """The most points this turn, then the dearest cards that it can afford."""
    if actions := forced(view):
        return actions
    line = max(search(view, 12), key=lambda line: (line.points, line.energy, rng.random()))
    return actions_of(line, dearest(view, line.energy, rng))


_RUSH: ShoppingList = (*POINTS, ("tile8", ALL), ("tile4", ALL), ("tile2", ALL))
_ENGINE: ShoppingList = (
    ("energy3", ALL), ("all_rounder", ALL), ("draw2", ALL), ("draw_energy", ALL), ("energy2", ALL),
)  # fmt: skip
RACE: ShoppingList = (*_ENGINE, ("draw1", ALL))
BOARD: ShoppingList = (
    ("points200", ALL), ("all_rounder", ALL), ("points80", ALL), ("move2", 1), ("energy2", 2),
    ("multiply", 2), ("move2", 2), ("tile8", 1), ("multiply", ALL), ("tile8", 3), ("tile4", 3),
    ("move2", ALL), ("tile8", ALL), ("tile4", ALL), ("points40", ALL), ("move1", 2),
)  # fmt: skip

points_rush = Style(_RUSH, _RUSH, filling=6)
big_energy = Style(_ENGINE, (("points200", ALL), ("points80", ALL), *_ENGINE))
sound = Style(RACE, BOARD, filling=1, clearing=3, guard=1.5)

YARDSTICKS: dict[str, Bot] = {
    "random": any_action,
    "greedy": greedy,
    "points_rush": points_rush,
    "big_energy": big_energy,
    "sound": sound,
}
