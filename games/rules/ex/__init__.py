"""The rules of EX-2048, a deck-building game for two on one 3×3 board."""

from games.rules.ex.timed import apply, dump, load
from games.rules.refusals import IllegalAction

__all__ = ["IllegalAction", "apply", "dump", "load"]
