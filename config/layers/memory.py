import time

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    """The layer of a site that is one process."""

    _next_cleaning = 0.0

    async def check(self) -> None:
        channel = await self.new_channel()
        await self.send(channel, {"type": "check"})
        await self.receive(channel)

    def _clean_expired(self) -> None:
        # Channels scans every channel for every message, which a few hundred sockets can't afford.
        if (now := time.monotonic()) >= self._next_cleaning:
            self._next_cleaning = now + 1
            super()._clean_expired()  # type: ignore[misc]
