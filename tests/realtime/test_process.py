import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from games.realtime import process as module
from games.realtime.process import Process


def test_the_heartbeat_does_not_wait_behind_other_queries(transactional_db, monkeypatch):
    monkeypatch.setattr(module, "BEAT_SECONDS", 0.01)
    process, beats, beaten = Process(), [], threading.Event()
    beat = process.clock.beat

    def count_beat():
        beats.append(beat())
        if len(beats) == 5:
            beaten.set()

    async def scenario():
        backlog = asyncio.gather(*(process.database.call(beaten.wait, 10) for _ in range(4)))
        running = asyncio.create_task(process.run())
        waits = await backlog
        running.cancel()
        await process._heartbeat_thread.call(lambda: connection.close())
        return waits

    monkeypatch.setattr(process.clock, "beat", count_beat)
    monkeypatch.setattr(process.presence, "delete_rows_of_stopped_servers", lambda: None)
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, scenario()).result() == [True] * 4
