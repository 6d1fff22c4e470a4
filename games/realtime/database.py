"""Lets the event loop run queries, on threads that keep their database connections.

Channels' `database_sync_to_async` would close or check the connection around every call.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.db.models import Model
from django.utils.translation import activate, get_language

_T = TypeVar("_T")
_Args = TypeVarTuple("_Args")

_IDS_PER_QUERY = 900
"""SQLite before 3.32 takes at most 999 values."""


class DatabaseDown(Exception):
    """The database is out of reach or its disk is full."""


class Database:
    def __init__(self, threads: Executor) -> None:
        self._threads = threads

    async def call(self, work: Callable[[*_Args], _T], *args: *_Args) -> _T:
        """Run the work on one of the threads, in the caller's language. Raises DatabaseDown."""
        loop = asyncio.get_running_loop()
        language = get_language() or settings.LANGUAGE_CODE
        return await loop.run_in_executor(self._threads, _run, language, work, *args)


class DatabaseThreads(Database):
    def __init__(self, count: int, name: str) -> None:
        super().__init__(ThreadPoolExecutor(count, thread_name_prefix=name))


def poll(sql: str, *parameters: object) -> list[Any]:
    """The first column of a query in plain SQL, for one that runs every second or more often.

    The ORM takes a millisecond or more to build a query, and actions in matches would wait for it.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)  # type: ignore[arg-type]
        return [row[0] for row in cursor.fetchall()]


def update(sql: str, *parameters: object) -> bool:
    """Whether an UPDATE in plain SQL found a row. Like `poll`, it avoids the ORM for speed."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)  # type: ignore[arg-type]
        return bool(cursor.rowcount)


def revisions_of(model: type[Model], ids: Sequence[_T]) -> dict[_T, int]:
    """The `revision` column of these rows, by id. Like `poll`, it avoids the ORM for speed."""
    revisions: dict[_T, int] = {}
    with connection.cursor() as cursor:
        for first in range(0, len(ids), _IDS_PER_QUERY):
            batch: Sequence[Any] = ids[first : first + _IDS_PER_QUERY]
            table, marks = model._meta.db_table, ", ".join(["%s"] * len(batch))
            cursor.execute(f"SELECT id, revision FROM {table} WHERE id IN ({marks})", batch)
            revisions.update(cursor.fetchall())
    return revisions


def _run(language: str, work: Callable[[*_Args], _T], *args: *_Args) -> _T:
    activate(language)
    try:
        return work(*args)
    except (OperationalError, InterfaceError) as error:
        connection.close()  # The next call opens a new one.
        raise DatabaseDown(error) from error
