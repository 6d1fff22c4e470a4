"""Notices that a page has fallen silent, long before the network gives up on its socket."""

import asyncio
from collections.abc import Awaitable, Callable

from games.matches.state import SILENCE_MS


class SilenceTimer:
    """Calls `on_silence` with the time of the last sign, once none has come for a while."""

    def __init__(self, on_silence: Callable[[int], Awaitable[None]]) -> None:
        self._on_silence = on_silence
        self._waiting: asyncio.Task[None] | None = None

    def start(self, last_sign_at: int) -> None:
        self.stop()
        self._waiting = asyncio.create_task(self._wait(last_sign_at))

    def stop(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    async def _wait(self, last_sign_at: int) -> None:
        await asyncio.sleep(SILENCE_MS / 1000)
        await self._on_silence(last_sign_at)
