"""The object that holds a process's database threads, clock, hub and presence."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.db import connection

from games.realtime.clock import BEAT_SECONDS, SiteClock
from games.realtime.database import Database, DatabaseThreads
from games.realtime.hub import Hub
from games.realtime.presence import Presence
from games.realtime.repeating import every
from games.realtime.shared_commit import SharedCommit

_T = TypeVar("_T")


class Process:
    """Every process has one, from `this_process()`. Only a server calls its `run`."""

    def __init__(self) -> None:
        is_sqlite = connection.vendor == "sqlite"
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self.database = DatabaseThreads(1 if is_sqlite else 4, "live")
        self.shared_commit = SharedCommit()
        self.writes = Database(self.shared_commit.actions) if is_sqlite else self.database
        """For short and frequent writes, which must keep to the rules of `SharedCommit`."""
        self.clock = SiteClock()
        self.hub = Hub()
        self.presence = Presence(self.clock, self.writes)
        # A heartbeat that queued behind other queries would make a busy site count as down.
        self._heartbeat_thread = DatabaseThreads(1, "heartbeat")
        self._services: dict[object, Any] = {}

    def service(self, kind: Callable[["Process"], _T]) -> _T:
        """This process's one instance of a class, made on first use. Call it on the event loop."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        return cast(_T, self._services[kind])

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.hub.run())
            tasks.create_task(every(BEAT_SECONDS, self._beat))
            tasks.create_task(every(1, self._report_alive))
            tasks.create_task(every(1, self.presence.correct_rows))

    async def _beat(self) -> None:
        await self._heartbeat_thread.call(self.clock.beat)

    async def _report_alive(self) -> None:
        if not await self._heartbeat_thread.call(self.presence.report_alive):
            self.presence.store_all_again()


_process = Process()


def this_process() -> Process:
    return _process


async def run() -> None:
    """A background task of every server."""
    await _process.run()
