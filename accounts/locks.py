"""The site's one order of locks, which keeps two transactions from waiting for each other.

docs/locks.md explains it. SQLite has one writer at a time, so there these functions lock nothing.
"""

from collections.abc import Callable, Collection
from enum import IntEnum, auto
from typing import Any

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import QuerySet


class Step(IntEnum):
    """What is locked after the players. A transaction may skip a step, but never goes back.

    Offers and ratings need no step, since the lock on a player or a match covers them.
    """

    CONNECTIONS = auto()
    SERIES = auto()
    MATCHES = auto()
    RUNS = auto()
    RANKINGS = auto()


Locker = Callable[[Collection[int]], None]
"""Locks one kind of row for the players with these ids."""

_lockers: dict[Step, Locker] = {}


def locker(step: Step) -> Callable[[Locker], Locker]:
    """A decorator with which an app says how its step is locked."""

    def register(function: Locker) -> Locker:
        _lockers[step] = function
        return function

    return register


def lock_rows(rows: QuerySet[Any]) -> list[Any]:
    """Lock rows in the order of their ids until the transaction ends, and return the ids.

    The check of a foreign key doesn't have to wait for this kind of lock.
    """
    return list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def lock_player_rows(*player_ids: int) -> list[int]:
    """Lock those of the players who still exist, and return their ids."""
    return lock_rows(get_user_model().objects.filter(pk__in=player_ids))


def lock_with_games(*player_ids: int) -> None:
    """Lock players and all that they take part in, before a change that reaches into every app."""
    if not connection.features.has_select_for_update:
        return  # The queries would only make the transaction longer.
    lock_player_rows(*player_ids)
    for step in sorted(_lockers):
        _lockers[step](player_ids)
