"""The pool that bounds how many requests wait for a search, and for how long."""

from concurrent.futures import BrokenExecutor, Future

import pytest

from games.realtime.work.workers import BoundedWorkers, Busy


def handing_out(*futures):
    """A pool with one place, whose searches end as these futures do."""
    workers, coming = BoundedWorkers(niceness=0, most_searches=1, most_seconds=0), iter(futures)
    workers.submit = lambda search: next(coming)
    return workers


def answered(result):
    future = Future()
    future.set_result(result)
    return future


def test_a_slow_search_keeps_its_place_until_it_ends():
    slow = Future()
    slow.set_running_or_notify_cancel()
    workers = handing_out(slow, answered("left"), answered("up"))
    for _ in range(2):
        with pytest.raises(Busy, match="The coach is busy"):
            workers.wait_for(int)
    slow.set_result("too late")
    assert [workers.wait_for(int), workers.wait_for(int)] == ["left", "up"]


def test_a_search_that_never_started_or_lost_its_worker_frees_its_place():
    queued, lost = Future(), Future()
    lost.set_exception(BrokenExecutor())
    workers = handing_out(queued, lost, answered("left"))
    for _ in range(2):
        with pytest.raises(Busy):
            workers.wait_for(int)
    assert queued.cancelled()
    assert workers.wait_for(int) == "left"
