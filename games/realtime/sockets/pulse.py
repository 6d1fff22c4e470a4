"""A message each second for a page with a clock, so that either end soon notices a silence."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from games.realtime.silence import MISSED_PINGS, PULSE_SECONDS


class Pulse:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._heard_at = now()
        self._unanswered = 0
        self._is_hearing = False

    @property
    def last_sign_at(self) -> int | None:
        """When the page was last heard, if it has left a ping unanswered since."""
        return self._heard_at if self._unanswered else None

    @contextmanager
    def hearing(self) -> Iterator[None]:
        """For as long as a message is being handled, during which no answer can be read."""
        self._unanswered, self._is_hearing = 0, True
        try:
            yield
        finally:
            self._heard_at, self._is_hearing = self._now(), False

    async def run(self, send: Callable[[str], Awaitable[None]], *, must_answer: bool) -> None:
        """Returns once the page has fallen silent. A "ping" wants an answer, and a "pong" none."""
        # Pings are counted, not seconds, so that a stall of the server isn't blamed on the page.
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            if self._unanswered >= MISSED_PINGS:
                return
            if must_answer and not self._is_hearing:
                self._unanswered += 1
            await send("ping" if must_answer else "pong")
