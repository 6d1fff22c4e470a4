"""Scripted matches on real sockets, played against either the site or the floor."""

import asyncio
import gc
import json
import random
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

from benchmarks.support.browser import EVERY_CLIENTS_HEADERS
from benchmarks.support.servers import SESSION_COOKIE

Script = dict[str, Any]
"""A live match with the actions that are still to come: see benchmarks.seeding.matches."""

ACTION_SECONDS = 2
_TIMEOUT_SECONDS = 5
_VERSION = re.compile(r'data-version="(\d+)"')


class Traffic(NamedTuple):
    sent: int
    delays_ms: list[float]
    """From each action's sending to its snapshot's arrival at the opponent, if it arrived."""

    @property
    def lost(self) -> int:
        return self.sent - len(self.delays_ms)

    @property
    def p95(self) -> float:
        return sorted(self.delays_ms)[int(0.95 * len(self.delays_ms))]


def open_socket(url: str, match_id: str, session: str) -> connect:
    return socket_at(url, f"/ws/ex/{match_id}/", session)


def socket_at(url: str, path: str, session: str) -> connect:
    return connect(
        url.replace("http", "ws", 1) + path,
        origin=Origin(url),
        additional_headers={"Cookie": f"{SESSION_COOKIE}={session}"} | EVERY_CLIENTS_HEADERS,
        ping_interval=None,  # Browsers send none.
        open_timeout=60,
        close_timeout=1,
        proxy=None,
    )


class Table:
    """Both players of one match."""

    def __init__(self, script: Script, sockets: Sequence[ClientConnection]) -> None:
        self.delays_ms: list[float] = []
        self.snapshots = ["", ""]
        self._sockets = sockets
        self._actions = enumerate(script["actions"], script["version"])
        self._awaited: list[dict[int, float]] = [{}, {}]

    @property
    def is_waiting(self) -> bool:
        return any(self._awaited)

    async def act_at(self, moments: Sequence[float]) -> None:
        """Keep to the timetable whether or not replies come, so that every stall is measured."""
        for moment in moments:
            await asyncio.sleep(moment - time.perf_counter())
            version, (seat, action) = next(self._actions)
            text = json.dumps({"do": "act", "action": action, "version": version})
            self._awaited[1 - seat][version + 1] = time.perf_counter()
            with suppress(ConnectionClosed):  # The action counts as lost.
                await self._sockets[seat].send(text)

    async def listen(self, seat: int) -> None:
        with suppress(ConnectionClosed):
            async for frame in self._sockets[seat]:
                now = time.perf_counter()
                if isinstance(frame, str) and (found := _VERSION.search(frame)):
                    self.snapshots[seat] = frame
                    if sent_at := self._awaited[seat].pop(int(found[1]), None):
                        self.delays_ms.append(1000 * (now - sent_at))


@asynccontextmanager
async def seated(url: str, scripts: Sequence[Script]) -> AsyncIterator[list[Table]]:
    sockets: list[ClientConnection] = []
    listeners, tables = [], []
    async with AsyncExitStack() as leaving:
        leaving.push_async_callback(_close, sockets)
        for script in scripts:
            for session in script["sessions"]:
                sockets.append(await open_socket(url, script["id"], session))
            tables.append(Table(script, sockets[-2:]))
            listeners += [asyncio.create_task(tables[-1].listen(seat)) for seat in (0, 1)]
        yield tables
    await asyncio.gather(*listeners)


async def play(tables: Sequence[Table], actions: int) -> Traffic:
    """Every match takes one action in each period, at a random moment of its own."""
    chance, start = random.Random(0), time.perf_counter() + 0.1
    timetables = []
    for table in tables:
        table.delays_ms.clear()
        phase = chance.random()
        periods = (number + phase + chance.random() / 4 for number in range(actions))
        timetables.append([start + ACTION_SECONDS * period for period in periods])
    gc.disable()  # A pause in this process would be counted as the server's delay.
    try:
        await asyncio.gather(*map(Table.act_at, tables, timetables))
        deadline = time.perf_counter() + _TIMEOUT_SECONDS
        while any(table.is_waiting for table in tables) and time.perf_counter() < deadline:
            await asyncio.sleep(0.02)
    finally:
        gc.enable()
    return Traffic(actions * len(tables), [ms for table in tables for ms in table.delays_ms])


def recording(tables: Sequence[Table]) -> list[tuple[str, str]]:
    """Each player's latest snapshot for the floor to send, as the text around its version."""
    found = (_VERSION.search(frame) for table in tables for frame in table.snapshots)
    return [(at.string[: at.start(1)], at.string[at.end(1) :]) for at in found if at]


async def _close(sockets: Sequence[ClientConnection]) -> None:
    await asyncio.gather(*(socket.close() for socket in sockets))
