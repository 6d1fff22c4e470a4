"""The hub's link to other processes: one channel on the channel layer, in a group per topic.

This is the one place that deals with an outage of Redis. The link sends itself a probe every
second. When a call fails or the probes stop arriving, it drops what was waiting and reconnects.
"""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from channels.layers import channel_layers

logger = logging.getLogger(__name__)

_PROBE_SECONDS = 1
_SILENCE_SECONDS = 5


class LayerLink:
    def __init__(self, topics: Collection[str], deliver: Callable[[str, str], None]) -> None:
        """`topics` is a live view of the hub's subscribed topics, to rejoin after an outage."""
        self._topics, self._deliver = topics, deliver
        self._layer: Any = channel_layers.make_backend("default")
        self._channel = ""
        self._calls: asyncio.Queue[tuple[str, str, object]] | None = None
        """Calls to the layer that wait their turn. None while the link is down."""
        self._is_logged_as_down = False

    def send(self, topic: str, news: str) -> None:
        message = {"type": "news", "from": self._channel, "topic": topic, "news": news}
        self._call("group_send", topic, message)

    def join(self, topic: str) -> None:
        self._call("group_add", topic, self._channel)

    def leave(self, topic: str) -> None:
        self._call("group_discard", topic, self._channel)

    async def run(self) -> None:
        while True:
            try:
                await self._stay_connected()
            except* Exception as errors:  # Each kind of layer has errors of its own.
                if not self._is_logged_as_down:
                    error = errors.exceptions[0]
                    logger.error("Redis is out of reach, so other processes are too: %r", error)
                self._is_logged_as_down = True
            self._calls = None
            await self._disconnect()
            await asyncio.sleep(_PROBE_SECONDS)

    def _call(self, method: str, name: str, argument: object) -> None:
        if self._calls is not None:
            self._calls.put_nowait((method, name, argument))

    async def _stay_connected(self) -> None:
        async with asyncio.timeout(_SILENCE_SECONDS):
            self._channel = await self._layer.new_channel()
        self._calls = asyncio.Queue()
        for topic in self._topics:
            self.join(topic)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._make_calls(self._calls))
            tasks.create_task(self._probe())
            tasks.create_task(self._receive())

    async def _make_calls(self, calls: asyncio.Queue[tuple[str, str, object]]) -> None:
        while True:
            method, name, argument = await calls.get()
            await getattr(self._layer, method)(name, argument)

    async def _probe(self) -> None:
        while True:
            self._call("send", self._channel, {"type": "probe"})
            await asyncio.sleep(_PROBE_SECONDS)

    async def _receive(self) -> None:
        # Probes queue behind the other calls, so this timeout also fires if the queue grows long.
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(_SILENCE_SECONDS) as silence:
            while True:
                message = await self._layer.receive(self._channel)
                if message["type"] == "probe":
                    silence.reschedule(loop.time() + _SILENCE_SECONDS)
                    if self._is_logged_as_down:
                        logger.warning("Redis is back.")
                        self._is_logged_as_down = False
                elif message["from"] != self._channel:
                    self._deliver(message["topic"], message["news"])

    async def _disconnect(self) -> None:
        with suppress(Exception):
            async with asyncio.timeout(_SILENCE_SECONDS):
                await self._layer.flush()
            return
        self._layer = channel_layers.make_backend("default")  # The old one can't be reset.
