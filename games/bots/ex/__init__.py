"""The practice bots of EX-2048. Each is a callable `(view, rng) -> list[str]`."""

from games.bots.ex.hard.player import hard
from games.bots.ex.levels import easy, medium
from games.bots.ex.turn import Bot

BOTS: dict[str, Bot] = {"easy": easy, "medium": medium, "hard": hard}

__all__ = ["BOTS", "Bot"]
