"""Work beside requests: background tasks and worker processes."""

import asyncio
import os
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import pytest

from config.server import background
from games.realtime.work.workers import Workers

starts = []


async def fails_once():
    starts.append(asyncio.current_task())
    if len(starts) == 1:
        raise RuntimeError("a bad start")
    await asyncio.Event().wait()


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


def test_workers_give_way_to_the_server_and_are_replaced_when_one_dies():
    workers = Workers(niceness=3)
    assert workers.submit(os.nice, 0).result(60) == min(os.nice(0) + 3, 19)
    with pytest.raises(BrokenExecutor):
        workers.submit(os._exit, 1).result(60)
    assert workers.submit(os.getpid).result(60) != os.getpid()
    workers._pool.shutdown()
