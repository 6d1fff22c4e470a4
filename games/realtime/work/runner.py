"""The background task that claims jobs from the queue and gives their searches to the workers."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings

from games.realtime.database import DatabaseDown, DatabaseThreads
from games.realtime.work import queue, workers
from games.realtime.work.jobs import LEASE, ClaimLost, Job, Searches

logger = logging.getLogger(__name__)

_IDLE_SECONDS = 0.5
_RENEW_SECONDS = LEASE.total_seconds() / 4

# Jobs have a thread of their own, so that no action in a match waits behind their queries.
_database = DatabaseThreads(1, "jobs")


async def run() -> None:
    """Keep as many jobs going as there are workers for them."""
    free_workers = asyncio.Semaphore(settings.TILEDECK_WORKERS)
    async with asyncio.TaskGroup() as jobs:
        while True:
            await free_workers.acquire()
            task = jobs.create_task(_attempt(await _next_job()))
            task.add_done_callback(lambda _: free_workers.release())


async def _next_job() -> Job:
    while True:
        with suppress(DatabaseDown):  # The heartbeat logs the outage.
            if job := await _database.call(queue.claim_next):
                return job
        await asyncio.sleep(_IDLE_SECONDS)


async def _attempt(job: Job) -> None:
    try:
        searches, result = job.work(), None
        while search := await _database.call(next_search, searches, result):
            result = await _in_worker(search, job)
    except (ClaimLost, DatabaseDown):
        pass  # Whoever claims the job next goes on from what it has stored.
    except Exception:
        logger.exception("%s failed.", job)
        with suppress(DatabaseDown):
            await _database.call(job.release)


def next_search(searches: Searches, last_result: Any) -> Callable[[], Any] | None:
    """Run a job's `work` up to its next search. None means that the job is done."""
    try:
        return searches.send(last_result)
    except StopIteration:
        return None


async def _in_worker(search: Callable[[], Any], job: Job) -> Any:
    """A search may outlast the job's claim, so the claim is renewed while it runs."""
    running = asyncio.create_task(workers.analysis.run(search))
    try:
        while True:
            await asyncio.wait([running], timeout=_RENEW_SECONDS)
            if running.done():
                return running.result()
            await _database.call(job.store)
    finally:
        running.cancel()
