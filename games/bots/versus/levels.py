"""Easy and Medium: each plays like a yardstick, but sometimes looks one slide less far ahead."""

from random import Random

from games.bots.arena import at_random
from games.bots.versus.yardsticks import Ahead
from games.rules.versus.views import View


def easy(view: View, rng: Random) -> list[str]:
    """Mostly takes the points on offer, with no thought for the opponent."""
    return (at_random if rng.random() < 0.27 else Ahead(1))(view, rng)


def medium(view: View, rng: Random) -> list[str]:
    """Mostly sees what a slide would leave to the opponent."""
    return Ahead(1 if rng.random() < 0.15 else 2)(view, rng)
