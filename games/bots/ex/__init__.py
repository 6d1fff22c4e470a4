"""The practice bots of EX-2048. Each is a callable `(view, rng) -> list[str]`."""

from games.bots.arena import Bot
from games.bots.ex.hard.player import hard
from games.bots.ex.simple import easy, medium

BOTS: dict[str, Bot] = {"easy": easy, "medium": medium, "hard": hard}
