"""The event loop's way to the database: one hop, to a thread that keeps its connection.

Channels' own helper closes or checks the connection around every call.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

_T = TypeVar("_T")
_Args = TypeVarTuple("_Args")

THREADS = 1 if connection.vendor == "sqlite" else 4
"""SQLite has one writer at a time, so more threads would only wait for each other."""

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="live")


class Unavailable(Exception):
    """The database is down or its disk is full."""


async def call(work: Callable[[*_Args], _T], *args: *_Args) -> _T:
    return await asyncio.get_running_loop().run_in_executor(_threads, _run, work, *args)


def _run(work: Callable[[*_Args], _T], *args: *_Args) -> _T:
    try:
        return work(*args)
    except (OperationalError, InterfaceError) as error:
        connection.close()  # The next call opens a new one.
        raise Unavailable(error) from error
