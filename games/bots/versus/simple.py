"""Easy, Medium, and the yardsticks to measure bots against. None of them counts the score."""

from functools import partial
from random import Random

from games.bots.arena import Bot, at_random
from games.bots.versus.search import POINTS, Search
from games.rules.board import Direction
from games.rules.versus.views import View


def best_of(values: dict[Direction, float], rng: Random) -> list[str]:
    """Ties are broken at random, or a bot would drift to one wall."""
    best = max(values.values())
    return [f"slide {rng.choice([way for way in values if values[way] > best - 1e-9])}"]


def ahead(view: View, rng: Random, slides: int) -> list[str]:
    """Maximises its own points less the opponent's, looking `slides` ahead."""
    return best_of(Search(POINTS).values(view.board, 0, slides), rng)


def easy(view: View, rng: Random) -> list[str]:
    """Mostly takes the points on offer, with no thought for the opponent."""
    return at_random(view, rng) if rng.random() < 0.27 else ahead(view, rng, slides=1)


def medium(view: View, rng: Random) -> list[str]:
    """Mostly sees what a slide would leave to the opponent."""
    return ahead(view, rng, slides=1 if rng.random() < 0.15 else 2)


YARDSTICKS: dict[str, Bot] = {
    "random": at_random,
    "one_ahead": partial(ahead, slides=1),
    "two_ahead": partial(ahead, slides=2),
    "three_ahead": partial(ahead, slides=3),
}
