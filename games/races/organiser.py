"""What races need to know about a series that a club has set. The clubs app registers it."""

from collections.abc import Collection
from typing import Any, Protocol

from django.db.models import QuerySet


class Organiser(Protocol):
    def host_ids(self, series_id: int) -> frozenset[int]:
        """The players who can run the series."""

    def series_run_by(self, player_id: int) -> QuerySet[Any, Any]:
        """A subquery for the ids of the series that the player can run."""

    def series_in_clubs_of(self, player_ids: Collection[int]) -> QuerySet[Any, Any]:
        """A subquery for the ids of the series that a change to these players may touch."""

    def page_of(self, race_id: int) -> str:
        """The only page from which people can join the race. Empty if it has just been deleted."""


_registered: list[Organiser] = []


def register(organiser: Organiser) -> None:
    _registered[:] = [organiser]


def get() -> Organiser:
    return _registered[0]
