"""EX-2048 in the arena."""

from collections import Counter
from collections.abc import Iterable, Iterator

from games.bots.arena import Arena, board_lines
from games.bots.ex import BOTS
from games.bots.ex.simple import YARDSTICKS
from games.rules.ex.position import Position, deal
from games.rules.ex.rules import ExRules
from games.rules.ex.shop import open_shop


class ExArena(Arena[Position]):
    rules = ExRules()
    bots = {**BOTS, **YARDSTICKS}
    example_action = "end"
    max_turns = 400
    deal = staticmethod(deal)

    def deals(self, seed: str, shops: str = "any") -> Iterator[str]:
        """Only the seeds that open the wanted kind of shop: "any", "win" or "no-win"."""
        for dealt in super().deals(seed):
            if shops == "any" or ("win" in open_shop(dealt)) == (shops == "win"):
                yield dealt

    def describe(self, position: Position) -> list[str]:
        side = position.players[position.turn]
        owned = side.hand + side.deck + side.discard + side.in_play
        return [
            *board_lines(position.board),
            "Scores: {} and {}".format(*(player.score for player in position.players)),
            f"Hand: {_counted(Counter(side.hand).items())}",
            f"Owns: {_counted(Counter(owned).items())}",
            f"Shop: {_counted(position.shop.items())}",
        ]


def _counted(cards: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{card} ×{count}" for card, count in sorted(cards))


ARENA = ExArena()
