"""The task that works through the queue of reviews. Every server process runs one."""

import asyncio
import logging
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from django.conf import settings

from games.realtime.database import DatabaseDown, DatabaseThreads
from games.realtime.process import Process, this_process
from games.realtime.work import workers
from games.records.models.queued import QueuedReview
from games.records.reviews import queue

logger = logging.getLogger(__name__)

_T = TypeVar("_T")

_IDLE_SECONDS = 0.5
_RENEW_SECONDS = queue.LEASE.total_seconds() / 4


class ReviewWorker:
    def __init__(self, process: Process) -> None:
        # A thread of its own, so that no action in a match waits behind a review's queries.
        self._database = DatabaseThreads(1, "reviews")

    async def run(self) -> None:
        """Keep as many reviews going as the pool has processes."""
        free_workers = asyncio.Semaphore(settings.TILEDECK_WORKERS)
        async with asyncio.TaskGroup() as reviews:
            while True:
                await free_workers.acquire()
                task = reviews.create_task(self._attempt(await self._next_review()))
                task.add_done_callback(lambda _: free_workers.release())

    async def _next_review(self) -> QueuedReview:
        while True:
            with suppress(DatabaseDown):  # The heartbeat logs the outage.
                if review := await self._database.call(queue.claim_next):
                    return review
            await asyncio.sleep(_IDLE_SECONDS)

    async def _attempt(self, review: QueuedReview) -> None:
        try:
            await self._work_on(review)
        except (queue.ClaimLost, DatabaseDown):
            pass  # Whoever holds the next claim goes on from the last chunk that was stored.
        except Exception:
            logger.exception("%s failed.", review)
            with suppress(DatabaseDown):
                await self._database.call(queue.release, review)

    async def _work_on(self, review: QueuedReview) -> None:
        pool = workers.analysis
        chunks = await self._result(pool.submit(review.planner()), review)
        await self._database.call(queue.begin, review, chunks)
        for chunk in chunks[review.chunks_done :]:
            found = await self._result(pool.submit(review.examine, chunk), review)
            await self._database.call(queue.add_chunk, review, found)
        await self._database.call(queue.finish, review)

    async def _result(self, search: Future[_T], review: QueuedReview) -> _T:
        """Wait for the pool, which may be busy with a proof, without letting the claim lapse."""
        waiting = asyncio.wrap_future(search)
        try:
            while not (await asyncio.wait([waiting], timeout=_RENEW_SECONDS))[0]:
                await self._database.call(queue.renew, review)
            return waiting.result()
        finally:
            waiting.cancel()


async def run() -> None:
    """A background task of every server."""
    await this_process().service(ReviewWorker).run()
