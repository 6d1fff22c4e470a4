"""The map of rounds as one player sees it."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from accounts.models import Player
from games.solo import progress
from games.solo.models import Round

_ROUNDS_IN_TIER = 5
_TIERS = (
    (pgettext_lazy("name of a tier", "The Clay Pit"), 8),
    (pgettext_lazy("name of a tier", "The Workshop"), 16),
    (pgettext_lazy("name of a tier", "The Kiln"), 32),
    (pgettext_lazy("name of a tier", "The Courtyard"), 64),
    (pgettext_lazy("name of a tier", "The Bazaar"), 128),
    (pgettext_lazy("name of a tier", "The Bathhouse"), 256),
    (pgettext_lazy("name of a tier", "The Palace"), 512),
    (pgettext_lazy("name of a tier", "The Dome"), 1024),
    (pgettext_lazy("name of a tier", "The Open Sky"), 2048),
)
"""Rounds beyond these tiers keep the last name and colour."""


class Tier(NamedTuple):
    number: int
    name: str
    tile: int
    """The tile whose colour it takes on the map."""


class Stop(NamedTuple):
    round: Round
    tier: Tier
    stars: int
    is_open: bool


class Roadmap(NamedTuple):
    stops: list[Stop]

    @property
    def current(self) -> Stop | None:
        """The furthest open round."""
        return next((stop for stop in reversed(self.stops) if stop.is_open), None)

    @property
    def stars(self) -> int:
        return sum(stop.stars for stop in self.stops)

    @property
    def all_stars(self) -> int:
        return 3 * len(self.stops)


def roadmap_for(player: Player | None) -> Roadmap:
    stars = progress.stars_by_round(player)
    rounds = list(Round.objects.defer("solution"))
    last_open = progress.last_open_round(player, stars, (round_.number for round_ in rounds))
    stops = [
        Stop(r, tier_of(r.number), stars.get(r.number, 0), r.number <= last_open) for r in rounds
    ]
    return Roadmap(stops)


def tier_of(round_number: int) -> Tier:
    index = max(round_number - 1, 0) // _ROUNDS_IN_TIER
    name, tile = _TIERS[min(index, len(_TIERS) - 1)]
    return Tier(index + 1, str(name), tile)
