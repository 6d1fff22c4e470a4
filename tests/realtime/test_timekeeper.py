import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.db import OperationalError

from games.realtime import timekeeper
from games.realtime.process import this_process


def first_results(count, enforce, monkeypatch):
    """Runs a timekeeper for which games 1, 2 and 3 are always overdue."""
    monkeypatch.setattr(timekeeper, "_PAUSE_SECONDS", 0)
    monkeypatch.setattr(this_process().clock, "now", lambda: 0)

    async def scenario():
        results = asyncio.Queue()
        keeping = timekeeper.run("game", lambda now: [1, 2, 3], enforce, results.put_nowait)
        async with asyncio.TaskGroup() as tasks:
            task = tasks.create_task(keeping)
            first = [await asyncio.wait_for(results.get(), 30) for _ in range(count)]
            task.cancel()
        return first

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, scenario()).result()


def test_a_broken_game_is_logged_and_does_not_hold_up_the_rest(monkeypatch, caplog):
    def enforce(game_id):
        if game_id == 2:
            raise ValueError
        return game_id

    assert first_results(4, enforce, monkeypatch) == [1, 3, 1, 3]
    assert "The deadline of game 2 could not be enforced." in caplog.text


def test_an_outage_of_the_database_is_logged_once_without_a_traceback(monkeypatch, caplog):
    failures = [OperationalError("gone")] * 3

    def enforce(game_id):
        if failures:
            raise failures.pop()
        return game_id

    assert first_results(3, enforce, monkeypatch) == [1, 2, 3]
    assert caplog.text.count("is waiting for the database") == 1
    assert "Traceback" not in caplog.text
