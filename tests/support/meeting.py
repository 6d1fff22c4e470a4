"""Interleaves two transactions on PostgreSQL, to look for deadlocks between them."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from django.db import connection

from tests.support.servers import wait_until

_TAKES_A_LOCK = re.compile(r"^(INSERT|UPDATE|DELETE)|FOR (NO KEY )?UPDATE|pg_advisory")
_IS_ANYONE_WAITING = (
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND cardinality(pg_blocking_pids(pid)) > 0"
)


def meet(first, second, after):
    """Pause `first` once it has taken `after` locks, and run `second` until it ends or waits.

    Both then run to their ends, and what either raises is raised here.

    Returns whether a later pause is worth trying. Once `second` has had to wait, it isn't: with
    more locks taken, `second` would only wait at the same place or sooner.
    """
    has_stopped, may_go_on, locks = Event(), Event(), []

    def pause(execute, sql, *args):
        result = execute(sql, *args)
        if connection.in_atomic_block and _TAKES_A_LOCK.search(sql):
            locks.append(sql)
            if len(locks) == after:
                has_stopped.set()
                may_go_on.wait()
        return result

    def paused_first():
        with connection.execute_wrapper(pause):
            first()

    with ThreadPoolExecutor(2) as threads:
        one = threads.submit(_on_own_connection, paused_first)
        try:
            one.add_done_callback(lambda _: has_stopped.set())
            has_stopped.wait()
            other = threads.submit(_on_own_connection, second)
            wait_until(lambda: other.done() or _is_anyone_waiting())
            has_waited = not other.done()
        finally:
            may_go_on.set()
    one.result()
    other.result()
    return len(locks) >= after and not has_waited


def _on_own_connection(work):
    try:
        work()
    finally:
        connection.close()


def _is_anyone_waiting():
    with connection.cursor() as cursor:
        cursor.execute(_IS_ANYONE_WAITING)
        return cursor.fetchone()[0] > 0
