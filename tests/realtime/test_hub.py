"""News between processes, on a real Redis."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from config.setup import storage
from games.realtime import layer_link
from games.realtime.hub import Hub

pytestmark = pytest.mark.slow


def run(scenario):
    # On a thread of its own, since Playwright may keep a loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(scenario(), 60)).result()


@pytest.fixture
def process(redis_server, settings, monkeypatch):
    """Each call starts a hub that stands for one more process."""
    monkeypatch.setattr(layer_link, "_PROBE_SECONDS", 0.1)
    tasks = []

    async def start(key="key"):
        settings.CHANNEL_LAYERS = {"default": storage.channel_layer(redis_server.url(), key)}
        hub = Hub()
        tasks.append(asyncio.create_task(hub.run()))
        await asyncio.sleep(0.01)
        return hub

    return start


def subscribe(hub, topic):
    heard = asyncio.Queue()
    hub.subscribe(topic, heard.put)
    return heard


async def repeat_until_heard(hub, topic, news, heard):
    while True:
        hub.publish_from_loop(topic, news)
        with suppress(TimeoutError):
            while await asyncio.wait_for(heard.get(), 0.2) != news:
                pass
            return


def test_an_outage_of_redis_stops_only_the_news_between_processes(process, redis_server, caplog):
    async def scenario():
        here, there = await process(), await process()
        far = subscribe(there, "table")
        await repeat_until_heard(here, "table", "before", far)
        redis_server.stop(signal.SIGKILL)

        near, late = subscribe(here, "table"), subscribe(there, "lobby")
        here.publish_from_loop("table", "during")
        assert await near.get() == "during"
        while caplog.text.count("out of reach") < 2:
            await asyncio.sleep(0.05)

        await asyncio.to_thread(redis_server.start)
        await repeat_until_heard(here, "table", "after", far)
        await repeat_until_heard(here, "lobby", "after", late)

    run(scenario)
    assert caplog.text.count("out of reach") == 2
    assert "Traceback" not in caplog.text


def test_only_subscribers_in_the_same_process_get_the_news_parsed(process):
    async def scenario():
        here, there = await process(), await process()
        far = subscribe(there, "table")
        await repeat_until_heard(here, "table", "before", far)
        near = subscribe(here, "table")
        here.publish_from_loop("table", "[1]", parsed=[1])
        assert await near.get() == [1]
        while (heard := await far.get()) == "before":
            pass
        assert heard == "[1]"

    run(scenario)


def test_the_link_reconnects_after_redis_has_hung(process, redis_server, caplog, monkeypatch):
    monkeypatch.setattr(layer_link, "_SILENCE_SECONDS", 1)

    async def scenario():
        here, there = await process(), await process()
        far = subscribe(there, "table")
        await repeat_until_heard(here, "table", "before", far)
        redis_server.process.send_signal(signal.SIGSTOP)
        try:
            while caplog.text.count("out of reach") < 2:
                await asyncio.sleep(0.05)
        finally:
            redis_server.process.send_signal(signal.SIGCONT)
        await repeat_until_heard(here, "table", "after", far)

    run(scenario)


def test_two_sites_on_one_redis_do_not_hear_each_other(process):
    async def scenario():
        ours, also_ours, theirs = await process(), await process(), await process("another")
        heard, overheard = subscribe(ours, "lobby"), subscribe(theirs, "lobby")
        for news in ("one", "two", "three"):
            await repeat_until_heard(also_ours, "lobby", news, heard)
        assert overheard.empty()

    run(scenario)
