"""Processes for searches. On a thread, a search would hold the GIL and delay live matches."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

_T = TypeVar("_T")


class Workers:
    """A pool that starts on first use, and again if one of its processes dies."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    async def run(self, search: Callable[[], _T]) -> _T:
        """Run a call that can be pickled and needs no Django, such as a `partial`."""
        # Submitting can start a process, which would hold up the event loop.
        return await asyncio.wrap_future(await asyncio.to_thread(self.submit, search))

    def submit(self, search: Callable[[], _T]) -> Future[_T]:
        with self._lock:
            self._pool = self._pool or self._start()
            try:
                return self._pool.submit(search)
            except BrokenExecutor:
                self._pool = self._start()
                return self._pool.submit(search)

    def _start(self) -> ProcessPoolExecutor:
        # A fork would inherit the server's listening socket, and locks that its threads hold.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(
            settings.TILEDECK_WORKERS, context, _prepare_worker, (self._niceness,)
        )


class Busy(Exception):
    """The workers can't answer soon enough. The same search may be tried again."""

    def __init__(self) -> None:
        super().__init__(_("The coach is busy. Try again in a moment."))


class BoundedWorkers(Workers):
    """A pool that takes only so many searches at once, and lets nobody wait long for one."""

    def __init__(self, niceness: int, most_searches: int, most_seconds: float) -> None:
        super().__init__(niceness)
        self._places = threading.BoundedSemaphore(most_searches)
        self._most_seconds = most_seconds

    def wait_for(self, search: Callable[[], _T]) -> _T:
        """Block until the search is done, so call it outside a transaction. Raises Busy."""
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            future = self.submit(search)
        except BaseException:
            self._places.release()
            raise
        # A search that has started can't be stopped, so it keeps its place until it ends.
        future.add_done_callback(lambda done: self._places.release())
        try:
            return future.result(self._most_seconds)
        except (TimeoutError, BrokenExecutor) as error:
            future.cancel()
            raise Busy from error


def _prepare_worker(niceness: int) -> None:
    os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A killed server can't stop its workers, so they watch for its end."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


bot_turns = Workers(niceness=2)
"""For short searches that someone is waiting for under a running clock."""

analysis = Workers(niceness=10)
"""For the queue's jobs. They have a pool of their own so that no bot waits behind one."""

uploads = Workers(niceness=10)
"""For replaying long games that were played offline, which a request is waiting for."""

advice = BoundedWorkers(niceness=10, most_searches=6, most_seconds=15)
"""For the coach's short searches, which a request is waiting for.

Such requests have threads of their own, in `config.server.threads`.
"""
