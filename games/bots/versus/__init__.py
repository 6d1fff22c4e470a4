"""The practice bots of Versus. Each is a callable `(view, rng) -> ["slide left"]`."""

from games.bots.versus.hard import hard
from games.bots.versus.simple import easy, medium

BOTS = {"easy": easy, "medium": medium, "hard": hard}
