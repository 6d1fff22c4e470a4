"""Easy, Medium, and the yardsticks to measure bots against. None of them counts the score."""

from dataclasses import dataclass
from random import Random

from games.bots.arena import Bot, at_random
from games.bots.versus.search import POINTS, Search
from games.rules.board import Direction
from games.rules.versus.views import View


def best_of(values: dict[Direction, float], rng: Random) -> list[str]:
    """Ties are broken at random, or a bot would drift to one wall."""
    best = max(values.values())
    return [f"slide {rng.choice([way for way in values if values[way] > best - 1e-9])}"]


@dataclass(frozen=True)
class Ahead:
    """Maximises its own points less the opponent's, looking `slides` slides ahead."""

    slides: int

    def __call__(self, view: View, rng: Random) -> list[str]:
        return best_of(Search(POINTS).values(view.board, 0, self.slides), rng)


def easy(view: View, rng: Random) -> list[str]:
    """Mostly takes the points on offer, with no thought for the opponent."""
    return (at_random if rng.random() < 0.27 else Ahead(1))(view, rng)


def medium(view: View, rng: Random) -> list[str]:
    """Mostly sees what a slide would leave to the opponent."""
    return Ahead(1 if rng.random() < 0.15 else 2)(view, rng)


YARDSTICKS: dict[str, Bot] = {
    "random": at_random,
    "one_ahead": Ahead(1),
    "two_ahead": Ahead(2),
    "three_ahead": Ahead(3),
}
