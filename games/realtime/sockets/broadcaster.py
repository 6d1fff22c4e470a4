"""Keeps many sockets up to date by reading the database once for all of them."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from django.utils import translation

from games.realtime.database import DatabaseDown
from games.realtime.process import Process
from games.realtime.repeating import every


class _Viewer(Protocol):
    language: str

    async def show(self, content: Any, /) -> None: ...


_Socket = TypeVar("_Socket", bound=_Viewer)
_T = TypeVar("_T")

_SHORTEST_PAUSE_SECONDS = 0.3
_PAUSE_PER_SECOND_OF_WORK = 10
"""A slower update is followed by a longer pause, since matches use the same database threads."""


class Broadcaster(Generic[_Socket]):
    """Serves this process's sockets of one kind. Get its instance with `process.service`.

    It reads on a timer as well as when `changed` is set, so lost news needs no handling.
    """

    interval_seconds: float
    """The longest time from the end of one update to the start of the next."""

    def __init__(self, process: Process) -> None:
        self.sockets: set[_Socket] = set()
        self.changed = asyncio.Event()
        self._database = process.database
        self._task = asyncio.create_task(every(1, self._run))

    def read(self, sockets: list[_Socket]) -> dict[_Socket, Any]:
        """What to pass to each socket's `show`. It runs on a database thread, in their language."""
        raise NotImplementedError

    async def _run(self) -> None:
        while True:
            self.changed.clear()
            pause = 0.0
            if self.sockets:
                started = time.monotonic()
                with suppress(DatabaseDown):
                    await self._update()
                pause = _PAUSE_PER_SECOND_OF_WORK * (time.monotonic() - started)
                pause = min(max(pause, _SHORTEST_PAUSE_SECONDS), self.interval_seconds)
                await asyncio.sleep(pause)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), self.interval_seconds - pause)

    async def _update(self) -> None:
        contents = await self._database.call(in_each_language, self.read, tuple(self.sockets))
        for socket, content in contents.items():
            await socket.show(content)


def in_each_language(
    read: Callable[[list[_Socket]], dict[_Socket, _T]], sockets: Collection[_Socket]
) -> dict[_Socket, _T]:
    """Call `read` once for each language, with that language active and with its sockets."""
    contents: dict[_Socket, _T] = {}
    for language in {socket.language for socket in sockets}:
        with translation.override(language):
            contents |= read([socket for socket in sockets if socket.language == language])
    return contents
