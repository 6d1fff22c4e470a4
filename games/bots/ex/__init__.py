"""The practice bots of EX-2048. Each is a callable `(view, rng) -> list[str]`."""

from games.bots.ex.levels import easy, medium
from games.bots.ex.turn import Bot
from games.bots.ex.yardsticks import sound

BOTS: dict[str, Bot] = {"easy": easy, "medium": medium, "hard": sound}

__all__ = ["BOTS", "Bot"]
