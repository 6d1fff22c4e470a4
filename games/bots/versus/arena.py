"""Versus in the arena."""

from games.bots.arena import Arena, board_lines
from games.bots.versus import BOTS
from games.bots.versus.simple import YARDSTICKS
from games.rules.versus.rules import VersusRules
from games.rules.versus.turns import Position, deal


class VersusArena(Arena[Position]):
    rules = VersusRules()
    bots = {**BOTS, **YARDSTICKS}
    example_action = "slide left"
    max_turns = 5000
    deal = staticmethod(deal)

    def describe(self, position: Position) -> list[str]:
        return [*board_lines(position.board), "Scores: {} and {}".format(*position.scores)]


ARENA = VersusArena()
