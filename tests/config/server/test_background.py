"""Work beside requests: background tasks and worker processes."""

import asyncio
import os
import threading
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing.context import SpawnProcess

import pytest

from config.server import background
from games.realtime.work.workers import Workers

starts = []


async def fails_once():
    starts.append(asyncio.current_task())
    if len(starts) == 1:
        raise RuntimeError("a bad start")
    await asyncio.Event().wait()


@pytest.mark.slow
def test_a_task_is_started_once_and_again_after_a_failure(settings, monkeypatch, caplog):
    settings.TILEDECK_BACKGROUND_TASKS = [f"{__name__}.fails_once"]
    monkeypatch.setattr(background, "tasks", [])

    async def serve():
        while len(starts) < 2:
            background.start()
            await asyncio.sleep(0.05)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(serve(), 60)).result()
    assert len(set(starts)) == 1
    assert "a bad start" in caplog.text


@pytest.mark.slow
def test_workers_give_way_to_the_server_and_are_replaced_when_one_dies():
    workers = Workers(niceness=3)
    assert workers.submit(partial(os.nice, 0)).result(60) == min(os.nice(0) + 3, 19)
    with pytest.raises(BrokenExecutor):
        workers.submit(partial(os._exit, 1)).result(60)
    assert workers.submit(os.getpid).result(60) != os.getpid()
    workers._pool.shutdown()


def test_no_worker_is_started_on_the_event_loop(monkeypatch):
    workers, starting_threads, start = Workers(niceness=3), [], SpawnProcess.start

    def recorded_start(process):
        starting_threads.append(threading.current_thread())
        start(process)

    async def start_and_replace_a_worker():
        with pytest.raises(BrokenExecutor):
            await workers.run(partial(os._exit, 1))
        assert await workers.run(os.getpid) != os.getpid()
        return threading.current_thread()

    monkeypatch.setattr(SpawnProcess, "start", recorded_start)
    with ThreadPoolExecutor(1) as thread:
        loop_thread = thread.submit(asyncio.run, start_and_replace_a_worker()).result(60)
    workers._pool.shutdown()
    assert len(starting_threads) == 2
    assert loop_thread not in starting_threads
