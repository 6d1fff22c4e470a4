"""One commit, and so one wait for the disk, for all the writes that are waiting on SQLite.

PostgreSQL needs none of this. It shares a sync between its connections by itself, and one
transaction for several players would take its locks out of order.
"""

import itertools
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from queue import PriorityQueue
from typing import Any, ParamSpec, TypeVar

from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.db.transaction import TransactionManagementError
from django.dispatch import receiver

logger = logging.getLogger(__name__)

_P = ParamSpec("_P")
_T = TypeVar("_T")

_LONGEST_TRANSACTION_SECONDS = 0.025
"""After this long a transaction takes no more writes, since its first is waiting for a reply."""
_PATIENCE_SECONDS = 0.1
"""Another thread that has waited this long for the lock goes before the next write."""
_LONGEST_GIVING_WAY_SECONDS = 0.15
"""A waiting thread tries the lock at least every 0.1 seconds."""

_threads_wanting_lock: dict[int, float] = {}
"""Each thread's id, and when it began to wait."""


class _Write:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.future: Future[Any] = Future()
        self._work = work

    def run(self) -> None:
        """Do the work, and keep its result or its error until `report`."""
        try:
            self.report = partial(self.future.set_result, self._work())
        except Exception as error:
            self.report = partial(self.future.set_exception, error)


class SharedCommit:
    """Runs writes on one thread, and gives each its result only once it has been committed.

    A write has the same effect as if it ran alone. If a shared transaction fails, its writes are
    run again one by one. So they must change nothing outside the database, except in `on_commit`.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "shared_commit")
        self._waiting: PriorityQueue[tuple[int, int, _Write]] = PriorityQueue()
        self._arrivals = itertools.count()
        # A solo page has shown its move already, but an opponent has yet to see an action.
        self.actions: Executor = _Entrance(partial(self._add, 0))
        self.moves: Executor = _Entrance(partial(self._add, 1))

    def _add(self, priority: int, write: _Write) -> None:
        self._waiting.put((priority, next(self._arrivals), write))
        self._thread.submit(self._commit_next)

    def _commit_next(self) -> None:
        if not (first := self._take()):
            return  # An earlier transaction has taken it.
        writes = [first]
        _give_way()
        if self._may_take_more() and self._commit_together(writes):
            for write in writes:
                write.report()
            return
        for write in writes:
            write.run()
            write.report()

    def _commit_together(self, writes: list[_Write]) -> bool:
        """Run the one write, and add and run those that are waiting. Whether all were committed."""
        committed = threading.Event()
        try:
            with transaction.atomic():
                transaction.on_commit(committed.set)
                ends_at = time.monotonic() + _LONGEST_TRANSACTION_SECONDS
                _run_in_transaction(writes[0])
                while self._may_take_more() and time.monotonic() < ends_at:
                    if write := self._take():
                        writes.append(write)
                        _run_in_transaction(write)
        except Exception:
            # An error before the commit comes again for the write that caused it, and no other.
            if committed.is_set():
                logger.exception("A step that follows a commit failed.")
        return committed.is_set()

    def _may_take_more(self) -> bool:
        return not (self._waiting.empty() or _threads_wanting_lock)

    def _take(self) -> _Write | None:
        while not self._waiting.empty():
            *_, write = self._waiting.get()
            if write.future.set_running_or_notify_cancel():
                return write
        return None


class _Entrance(Executor):
    def __init__(self, add: Callable[[_Write], None]) -> None:
        self._add = add

    def submit(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        write = _Write(partial(fn, *args, **kwargs))
        self._add(write)
        return write.future


def _run_in_transaction(write: _Write) -> None:
    write.run()
    # After some errors, such as a full disk, SQLite ends the transaction without telling Django.
    if transaction.get_rollback() or not connection.connection.in_transaction:
        raise TransactionManagementError


def _give_way() -> None:
    """On a slow disk even single writes leave no gap, and a late heartbeat stops the clocks."""
    give_up_at = time.monotonic() + _LONGEST_GIVING_WAY_SECONDS
    while (now := time.monotonic()) < give_up_at:
        if now - min(_threads_wanting_lock.copy().values(), default=now) <= _PATIENCE_SECONDS:
            return
        time.sleep(0.002)


@receiver(connection_created)
def _watch_for_writers(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if connection.vendor == "sqlite" and _note_writer not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _note_writer)


def _note_writer(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    """No transaction is shared while another thread wants the lock.

    SQLite has no queue for its lock. A thread sleeps and tries again, and on a busy site it would
    find the lock taken every time.
    """
    if sql.startswith("SELECT"):
        return execute(sql, *rest)
    thread = threading.get_ident()
    _threads_wanting_lock[thread] = time.monotonic()
    try:
        return execute(sql, *rest)
    finally:
        _threads_wanting_lock.pop(thread, None)
