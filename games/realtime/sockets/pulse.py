"""Sends a message every second to a page with a clock, so that a dead connection shows quickly.

The message is a "ping" if the page must answer it, and otherwise a "pong".
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from games.realtime.silence import MISSED_PINGS, PULSE_SECONDS


class Pulse:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._heard_at = now()
        self._unanswered = 0
        self._is_handling = False

    @property
    def last_heard_at(self) -> int | None:
        """The time of the page's last message, or None if it has answered every ping."""
        return self._heard_at if self._unanswered else None

    @contextmanager
    def handling_message(self) -> Iterator[None]:
        """No answer can be read while a message is being handled, so no ping counts as missed."""
        self._unanswered, self._is_handling = 0, True
        try:
            yield
        finally:
            self._heard_at, self._is_handling = self._now(), False

    async def run(self, send: Callable[[str], Awaitable[None]], *, must_answer: bool) -> None:
        """Returns once the page has missed too many pings."""
        # Pings are counted, not seconds, so that a stall of the server isn't blamed on the page.
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            if self._unanswered >= MISSED_PINGS:
                return
            if must_answer and not self._is_handling:
                self._unanswered += 1
            await send("ping" if must_answer else "pong")
