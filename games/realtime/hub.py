"""Carries news on a topic to whoever subscribes to it, in this process and in the others.

Subscribers in this process are called directly. So a lone server never uses the channel layer,
and an outage of Redis affects only the news between processes. News can be lost, so a subscriber
must also read the database now and then.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from channels.layers import InMemoryChannelLayer, get_channel_layer
from django.db import transaction

from games.realtime.layer_link import LayerLink

logger = logging.getLogger(__name__)

Subscriber = Callable[[Any], Awaitable[None]]


class Hub:
    def __init__(self) -> None:
        self._subscribers: dict[str, set[Subscriber]] = {}
        self._inbox: asyncio.Queue[tuple[str, object]] = asyncio.Queue()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._link: LayerLink | None = None

    def publish(self, topic: str, news: str = "", parsed: object = None) -> None:
        """Send news once this thread's transaction has committed.

        Subscribers in this process get `parsed`, if it is given, and so needn't parse the news.
        Only a server runs the hub, so in a management command this does nothing.
        """
        if self._loop:
            send = partial(self.publish_from_loop, topic, news, parsed)
            transaction.on_commit(partial(self._loop.call_soon_threadsafe, send))

    def publish_from_loop(self, topic: str, news: str = "", parsed: object = None) -> None:
        self._queue(topic, news if parsed is None else parsed)
        if self._link:
            self._link.send(topic, news)

    def subscribe(self, topic: str, subscriber: Subscriber) -> None:
        if self._link and topic not in self._subscribers:
            self._link.join(topic)
        self._subscribers.setdefault(topic, set()).add(subscriber)

    def unsubscribe(self, topic: str, subscriber: Subscriber) -> None:
        subscribers = self._subscribers.get(topic, set())
        subscribers.discard(subscriber)
        if not subscribers:
            self._subscribers.pop(topic, None)
            if self._link:
                self._link.leave(topic)

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._deliver())
            if not isinstance(get_channel_layer(), InMemoryChannelLayer):
                self._link = LayerLink(self._subscribers.keys(), self._queue)
                tasks.create_task(self._link.run())

    def _queue(self, topic: str, news: object) -> None:
        if topic in self._subscribers:
            self._inbox.put_nowait((topic, news))

    async def _deliver(self) -> None:
        while True:
            topic, news = await self._inbox.get()
            for subscriber in tuple(self._subscribers.get(topic, ())):
                try:
                    await subscriber(news)
                except Exception:
                    logger.exception("A subscriber to %s failed.", topic)
