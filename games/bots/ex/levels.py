"""Easy and Medium."""

from random import Random

from games.bots.ex.counting import rough_lead
from games.bots.ex.search import search
from games.bots.ex.shopping import most_expensive
from games.bots.ex.styles import Style
from games.bots.ex.turn import actions_of, forced
from games.bots.ex.yardsticks import FOR_BOARD, FOR_WIN_CARD
from games.rules.ex.views import View


def easy(view: View, rng: Random) -> list[str]:
    """Overlooks points at random, ignores the opponent, and spends a random part of its energy."""
    if actions := forced(view):
        return actions
    line = max(search(view, 1), key=lambda line: line.points * rng.random() - line.empty)
    return actions_of(line, most_expensive(view, rng.randint(line.energy // 2, line.energy), rng))


medium = Style(FOR_WIN_CARD, FOR_BOARD, width=2, caution=0.3, filling=1, guard=0.5, lead=rough_lead)
