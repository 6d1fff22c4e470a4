"""Five plain opponents to measure a bot against."""

from random import Random

from games.bots.ex.search import search
from games.bots.ex.shopping import ALL, POINTS, Wishes, dearest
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


_RUSH: Wishes = (*POINTS, ("tile8", ALL), ("tile4", ALL), ("tile2", ALL))
_ENGINE: Wishes = (
    ("energy3", ALL), ("all_rounder", ALL), ("draw2", ALL), ("draw_energy", ALL), ("energy2", ALL),
)  # fmt: skip
RACE: Wishes = (
    ("energy3", ALL), ("all_rounder", ALL), ("draw2", 3), ("draw_energy", 2), ("energy2", ALL),
    ("draw_energy", ALL), ("move_energy", 1), ("move2", 1),
)  # fmt: skip
BOARD: Wishes = (
    ("points200", ALL), ("all_rounder", ALL), ("multiply", 2), ("move2", 2), ("points80", ALL),
    ("multiply", ALL), ("tile8", 2), ("move2", 3), ("tile4", 4), ("tile8", 4), ("move2", ALL),
    ("tile4", ALL),
)  # fmt: skip

points_rush = Style(_RUSH, _RUSH, filling=6)
big_energy = Style(_ENGINE, (("points200", ALL), ("points80", ALL), *_ENGINE))
sound = Style(RACE, BOARD, filling=1, clearing=3)

YARDSTICKS: dict[str, Bot] = {
    "random": any_action,
    "greedy": greedy,
    "points_rush": points_rush,
    "big_energy": big_energy,
    "sound": sound,
}
