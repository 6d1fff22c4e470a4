"""The event loop's way to the database: one hop, to a thread that keeps its connection.

Channels' own helper closes or checks the connection around every call.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils.translation import activate, get_language

_T = TypeVar("_T")
_Args = TypeVarTuple("_Args")


class DatabaseDown(Exception):
    """The database is out of reach or its disk is full."""


class DatabaseThreads:
    def __init__(self, count: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(count, thread_name_prefix=name)

    async def call(self, work: Callable[[*_Args], _T], *args: *_Args) -> _T:
        """The work runs in the caller's language."""
        loop = asyncio.get_running_loop()
        language = get_language() or settings.LANGUAGE_CODE
        return await loop.run_in_executor(self._threads, _run, language, work, *args)


def poll(sql: str, *parameters: object) -> list[Any]:
    """The first column of a query that is repeated every second or more often.

    The ORM takes a millisecond or more to build one, and actions in matches would wait behind it.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)  # type: ignore[arg-type]
        return [row[0] for row in cursor.fetchall()]


def _run(language: str, work: Callable[[*_Args], _T], *args: *_Args) -> _T:
    activate(language)
    try:
        return work(*args)
    except (OperationalError, InterfaceError) as error:
        connection.close()  # The next call opens a new one.
        raise DatabaseDown(error) from error
