"""Carries news on a topic to whoever listens to it, in this process and in the others.

A process has one channel on the channel layer, however many sockets it holds. Its own listeners
are told directly, so a lone server never uses the layer, and an outage of Redis delays only what
crosses processes. News can be lost, so every listener also looks at the database now and then.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from channels.layers import InMemoryChannelLayer, get_channel_layer
from django.db import transaction

logger = logging.getLogger(__name__)

LOBBY = "lobby"
"""Told, with no text, whenever a match starts or ends."""

SESSIONS = "sessions"
"""Told the id of a player whose sessions or name have changed."""

Listener = Callable[[str], Awaitable[None]]
"""Gets the news as text. Empty news means that something may have changed."""

_LAYER_SECONDS = 2
_BACKLOG = 1000

_listeners: dict[str, set[Listener]] = {}
_loop: asyncio.AbstractEventLoop | None = None
_inbox: asyncio.Queue[tuple[str, str]] = asyncio.Queue()
_bridge: "_Bridge | None" = None


def tell(topic: str, news: str = "") -> None:
    """From any thread, once the current transaction has committed. Only a server has listeners."""
    if _loop:
        transaction.on_commit(partial(_loop.call_soon_threadsafe, publish, topic, news))


def publish(topic: str, news: str = "") -> None:
    """From the event loop, at once."""
    if topic in _listeners:
        _inbox.put_nowait((topic, news))
    if _bridge:
        _bridge.send(topic, news)


async def listen(topic: str, listener: Listener) -> None:
    _listeners.setdefault(topic, set()).add(listener)
    if _bridge:
        await _bridge.subscribe(topic)


def stop_listening(topic: str, listener: Listener) -> None:
    listeners = _listeners.get(topic, set())
    listeners.discard(listener)
    if not listeners:
        _listeners.pop(topic, None)


async def run() -> None:
    """A background task of every server."""
    global _loop, _bridge
    _loop = asyncio.get_running_loop()
    layer = get_channel_layer()
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_deliver())
        if not isinstance(layer, InMemoryChannelLayer):
            _bridge = _Bridge(layer)
            tasks.create_task(_bridge.run())


async def _deliver() -> None:
    while True:
        topic, news = await _inbox.get()
        for listener in tuple(_listeners.get(topic, ())):
            try:
                await listener(news)
            except Exception:
                logger.exception("A listener to %s failed.", topic)


class _Bridge:
    """To the other processes: a group on the layer for each topic that has listeners here."""

    def __init__(self, layer: Any) -> None:
        self._layer = layer
        self._channel = ""
        self._groups: set[str] = set()
        self._outbox: asyncio.Queue[tuple[str, str]] = asyncio.Queue(_BACKLOG)
        self._is_down = False

    def send(self, topic: str, news: str) -> None:
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait((topic, news))

    async def subscribe(self, topic: str) -> None:
        if not self._is_down:  # Otherwise `_keep_groups` does it later, and no socket waits.
            await self._join(topic)

    async def run(self) -> None:
        while not self._channel:
            if not await self._attempt(self._open_channel()):
                await asyncio.sleep(1)
        await asyncio.gather(self._forward(), self._receive(), self._keep_groups())

    async def _open_channel(self) -> None:
        self._channel = await self._layer.new_channel()

    async def _forward(self) -> None:
        while True:
            topic, news = await self._outbox.get()
            message = {"type": "news", "from": self._channel, "topic": topic, "news": news}
            if not await self._attempt(self._layer.group_send(topic, message)):
                self._outbox = asyncio.Queue(_BACKLOG)  # What waited meanwhile is old news.

    async def _receive(self) -> None:
        while True:
            message = await self._layer.receive(self._channel)
            if message["type"] != "news":  # The layer is back after an outage.
                for topic in _listeners:
                    _inbox.put_nowait((topic, ""))
            elif message["from"] != self._channel:
                _inbox.put_nowait((message["topic"], message["news"]))

    async def _keep_groups(self) -> None:
        while True:
            await asyncio.sleep(1)
            for topic in _listeners.keys() - self._groups:
                await self._join(topic)
            for topic in self._groups - _listeners.keys():
                self._groups.discard(topic)
                await self._attempt(self._layer.group_discard(topic, self._channel))

    async def _join(self, topic: str) -> None:
        is_new = self._channel and topic not in self._groups
        if is_new and await self._attempt(self._layer.group_add(topic, self._channel)):
            self._groups.add(topic)

    async def _attempt(self, operation: Awaitable[None]) -> bool:
        try:
            async with asyncio.timeout(_LAYER_SECONDS):
                await operation
        except Exception as error:  # Each layer has errors of its own.
            if not self._is_down:
                logger.warning("The channel layer is down: %r", error)
            self._is_down = True
        else:
            self._is_down = False
        return not self._is_down
