"""Versus in the arena."""

from games.bots.arena import Arena, board_lines
from games.bots.versus import BOTS
from games.bots.versus.yardsticks import YARDSTICKS
from games.rules.versus.turns import Position, apply, deal
from games.rules.versus.views import view_of


class VersusArena(Arena[Position]):
    bots = {**BOTS, **YARDSTICKS}
    example = "slide left"
    max_turns = 5000
    deal = staticmethod(deal)
    apply = staticmethod(apply)
    view = staticmethod(view_of)

    def describe(self, position: Position) -> list[str]:
        return [*board_lines(position.board), "Scores: {} and {}".format(*position.scores)]


ARENA = VersusArena()
