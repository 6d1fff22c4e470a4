"""channels-redis's pub/sub layer, made to ride out an outage.

The stock layer raises into whoever publishes or subscribes while Redis is down, and nobody
learns afterwards that messages were lost. This one goes on serving its own process, and when
Redis is back every consumer of every process gets CATCH_UP.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer, RedisSingleShardConnection
from redis import RedisError

logger = logging.getLogger(__name__)

CATCH_UP = {"type": "catch.up"}

_FAILURES = (RedisError, OSError)


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    async def check(self) -> None:
        await self._get_layer()._shards[0].check()

    def _get_layer(self) -> Any:
        layer = super()._get_layer()
        if not isinstance(shard := layer._shards[0], _Link):
            layer._shards = [_Link(shard.host, layer)]
        return layer


class _Link(RedisSingleShardConnection):  # type: ignore[misc]
    """One process's connections to Redis."""

    def __init__(self, host: dict[str, Any], layer: Any) -> None:
        super().__init__(host, layer)
        self._everyone = f"{layer.prefix}everyone"
        self._is_down = False

    async def check(self) -> None:
        if not await self._attempt(lambda: self._redis.ping()):
            raise ConnectionError("Redis is out of reach.")

    async def publish(self, channel: str, message: bytes) -> None:
        if not await self._attempt(lambda: self._redis.publish(channel, message)):
            self._receive_message({"channel": channel, "data": message})

    async def subscribe(self, channel: str) -> None:
        self._subscribed_to.add(channel)
        await self._attempt(lambda: self._pubsub.subscribe(channel, self._everyone))
        self._ensure_receiver()

    async def unsubscribe(self, channel: str) -> None:
        if channel in self._subscribed_to:
            self._subscribed_to.remove(channel)
            await self._attempt(lambda: self._pubsub.unsubscribe(channel))

    async def _attempt(self, command: Callable[[], Awaitable[object]]) -> bool:
        async with self._lock:
            if not self._is_down:
                self._ensure_redis()
                try:
                    await command()
                except _FAILURES as error:
                    self._lose(error)
            return not self._is_down

    def _lose(self, error: Exception) -> None:
        if not self._is_down:
            logger.error("Redis is out of reach, so other processes can't be heard: %s", error)
        self._is_down = True
        self._ensure_receiver()

    async def _do_receiving(self) -> None:
        while True:
            if self._is_down:
                await asyncio.sleep(0.5)
                with suppress(*_FAILURES):
                    await self._mend()
            elif not self._pubsub.subscribed:
                await asyncio.sleep(0.05)
            else:
                try:
                    self._receive_message(await self._pubsub.get_message(True, timeout=1))
                except Exception as error:  # Whatever went wrong, a new connection mends it.
                    self._lose(error)

    async def _mend(self) -> None:
        await self._pubsub.aclose()
        await self._redis.connection_pool.disconnect()
        # Outside the lock, so that a host that doesn't answer holds up no consumer.
        await self._redis.ping()
        async with self._lock:
            await self._pubsub.subscribe(self._everyone, *self._subscribed_to)
            # Once Redis has confirmed the subscription, this process hears its own call too.
            await self._pubsub.get_message(timeout=2)
            await self._redis.publish(self._everyone, b"")
            self._is_down = False
        logger.warning("Redis is back.")

    def _receive_message(self, message: dict[str, Any] | None) -> None:
        if message and message["channel"] == self._everyone.encode():
            catch_up = self.channel_layer.channel_layer.serialize(CATCH_UP)
            for queue in self.channel_layer.channels.values():
                queue.put_nowait(catch_up)
        else:
            super()._receive_message(message)
