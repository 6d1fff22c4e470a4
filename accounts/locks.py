"""The one order in which every transaction takes its locks.

On PostgreSQL, two transactions that lock the same rows in opposite orders deadlock. So players are
locked first, then each `Step` in turn, and rows of one kind in the order of their ids. An UPDATE
or a DELETE locks its rows too. SQLite has one writer at a time, so there nothing is locked.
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
    CLUBS = auto()
    SERIES = auto()
    MATCHES = auto()
    RUNS = auto()
    RANKINGS = auto()
    SEASONS = auto()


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

    PostgreSQL checks new foreign keys at the commit, outside our order. That check waits for a
    plain `select_for_update()` but not for a `no_key` lock, so never use the plain kind.
    """
    return list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def lock_player_rows(*player_ids: int) -> list[int]:
    """Lock those of the players who still exist, and return their ids."""
    return lock_rows(get_user_model().objects.filter(pk__in=player_ids))


def lock_with_games(*player_ids: int) -> None:
    """Lock players and all that they take part in, before merging, renaming or deleting one.

    After this, each app's signal receivers can write in any order.
    """
    if not connection.features.has_select_for_update:
        return  # The queries would only make the transaction longer.
    lock_player_rows(*player_ids)
    for step in sorted(_lockers):
        _lockers[step](player_ids)
