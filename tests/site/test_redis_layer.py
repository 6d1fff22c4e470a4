import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from config import storage
from config.overrides.redis_layer import CATCH_UP, RedisLayer

pytestmark = pytest.mark.own_site

NEWS = {"type": "news"}


def run(scenario):
    # On a thread of its own, since Playwright may keep a loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(scenario(), 120)).result()


def process(redis_server, key="key"):
    """The layer as one more process would have it."""
    return RedisLayer(**storage.channel_layer(redis_server.url(), key)["CONFIG"])


async def join(layer, group):
    channel = await layer.new_channel()
    await layer.group_add(group, channel)
    return channel


async def next_news(layer, channel):
    while (message := await layer.receive(channel)) == CATCH_UP:
        pass
    return message


def test_an_outage_raises_nothing_and_everyone_catches_up(redis_server):
    async def scenario():
        here, there = process(redis_server), process(redis_server)
        early, far = await join(here, "table"), await join(there, "table")
        redis_server.stop(signal.SIGKILL)

        late = await join(there, "lobby")
        await there.group_discard("lobby", await join(there, "lobby"))
        await here.group_send("table", NEWS)
        assert await here.receive(early) == NEWS
        with pytest.raises(ConnectionError):
            await here.check()

        await asyncio.to_thread(redis_server.start)
        for layer, channel in [(here, early), (there, far), (there, late)]:
            assert await layer.receive(channel) == CATCH_UP
        await here.check()
        for group, channel in [("table", far), ("lobby", late)]:
            await here.group_send(group, NEWS)
            assert await next_news(there, channel) == NEWS

    run(scenario)


def test_two_sites_on_one_redis_do_not_hear_each_other(redis_server):
    async def scenario():
        ours, theirs = process(redis_server), process(redis_server, key="another")
        channel = await join(ours, "lobby")
        await theirs.group_send("lobby", {"type": "gossip"})
        await ours.group_send("lobby", NEWS)
        assert await ours.receive(channel) == NEWS

    run(scenario)
