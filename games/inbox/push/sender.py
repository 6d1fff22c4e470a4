"""The background task that pushes the notices which are due. Every server runs it.

Each push service has threads of its own, and a browser has one post under way at a time. So a
slow service holds up neither a request nor the notices for other services.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from games.inbox import database
from games.inbox.models import Notice
from games.inbox.push import posting, queue, subscriptions
from games.realtime.database import DatabaseDown
from games.realtime.repeating import every

logger = logging.getLogger(__name__)

POSTS_PER_SERVICE = 16
_IDLE_SECONDS = 1


class Sender:
    def __init__(self) -> None:
        self._threads: dict[str, ThreadPoolExecutor] = defaultdict(
            lambda: ThreadPoolExecutor(POSTS_PER_SERVICE, thread_name_prefix="push")
        )
        self._under_way: dict[asyncio.Task[None], Notice] = {}

    async def send_due(self) -> None:
        """Start on each notice that is due, and return when none is left or under way."""
        while True:
            for finished in [task for task in self._under_way if task.done()]:
                del self._under_way[finished]
            if notice := await self._claim_next():
                self._under_way[asyncio.create_task(self._send(notice))] = notice
            elif self._under_way:
                await asyncio.wait(
                    self._under_way, timeout=_IDLE_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
            else:
                return

    async def _claim_next(self) -> Notice | None:
        busy = [notice.subscription for notice in self._under_way.values()]
        posts = Counter(subscription.service for subscription in busy)
        full = [service for service, count in posts.items() if count >= POSTS_PER_SERVICE]
        return await database.thread.call(queue.claim_next, full, [each.pk for each in busy])

    async def _send(self, notice: Notice) -> None:
        try:
            await self._deliver(notice)
        except DatabaseDown:
            pass  # The notice is tried again when its claim runs out.
        except Exception:
            logger.exception("Notice %s could not be pushed.", notice.pk)
            with suppress(DatabaseDown):
                await database.thread.call(queue.record_fault, notice)

    async def _deliver(self, notice: Notice) -> None:
        if delivery := await database.thread.call(queue.prepare, notice):
            threads = self._threads[notice.subscription.service]
            reply = await asyncio.wrap_future(threads.submit(posting.post, delivery.message))
            await database.thread.call(queue.record, delivery, reply)


async def run() -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(every(_IDLE_SECONDS, Sender().send_due))
        tasks.create_task(every(0, _clear_leftovers))


async def _clear_leftovers() -> None:
    await asyncio.sleep(60 * 60)
    await database.thread.call(subscriptions.clear_leftovers)
