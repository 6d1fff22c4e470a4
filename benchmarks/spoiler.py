"""How much one client can slow other people's matches, under the site's real limits."""

import asyncio
import multiprocessing
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import AsyncExitStack
from typing import Any

from benchmarks import race, spoiling, tables
from benchmarks.figures import Count, Failure, Figure, Note, Ratio, scaled
from benchmarks.servers import Site, running_site
from benchmarks.spoiling import Statuses
from benchmarks.tables import Script, Traffic

_MATCHES = 50
_ACTIONS = 10
"""For each match, in one measurement."""
_LONGEST_MATCH = 5_000
_RACERS = 200


def figures(scale: float) -> Iterator[Figure]:
    actions = scaled(_ACTIONS, scale)
    measurements = len(spoiling.WAYS) + 2
    # The spoiler has a process of its own, so that its work isn't taken for the server's delay.
    # It is forked, and so sends the same cookies, before any socket is open.
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as spoiler,
        running_site(TILEDECK_LIMIT_FACTOR="1") as site,
    ):
        spoiler.submit(time.monotonic).result()
        scripts = site.seed(
            "matches.scripted", count=scaled(_MATCHES, scale), actions=1 + measurements * actions
        )
        seeded = site.seed(
            "spoiler.targets",
            actions=scaled(_LONGEST_MATCH, scale),
            racers=scaled(_RACERS, scale, least=3),
        )
        downtime_before = site.seed("spoiler.downtime_ms")
        quiet, spoiled = asyncio.run(_measure(site, spoiler, scripts, seeded, actions))
        stopped_ms = site.seed("spoiler.downtime_ms") - downtime_before
    if lost := quiet.lost + sum(traffic.lost for traffic, _ in spoiled.values()):
        raise Failure(f"{lost} actions were lost beside the spoiler.")
    worst = max(traffic.p95 for traffic, _ in spoiled.values())
    yield Ratio(
        "spoiler_p95", "Others’ actions beside a spoiler, p95 ÷ quiet", worst, quiet.p95, "ms"
    )
    for way, (traffic, statuses) in spoiled.items():
        yield Ratio("", f"  {way}", traffic.p95, quiet.p95, "ms")
        replies = ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items()))
        yield Note(f"    replies: {replies}", f"{max(traffic.delays_ms):.0f} ms at most")
    measured_ms = 1000 * tables.ACTION_SECONDS * actions * measurements
    yield Count(
        "spoiler_stopped_ms", "Milliseconds the clock stood still", stopped_ms, measured_ms, ""
    )


async def _measure(
    site: Site, spoiler: Executor, scripts: Sequence[Script], seeded: dict[str, Any], actions: int
) -> tuple[Traffic, dict[str, tuple[Traffic, Statuses]]]:
    """The quiet traffic is taken before and after, in case the machine's speed drifts."""
    spoiled = {}
    async with AsyncExitStack() as stack:
        await _wait_in_race(stack, site, seeded["full_race"])
        seated = await stack.enter_async_context(tables.seated(site.url, scripts))
        await tables.play(seated, 1)
        before = await tables.play(seated, actions)
        for way, spoil in spoiling.WAYS.items():
            until = time.monotonic() + actions * tables.ACTION_SECONDS
            spoiling_job = spoiler.submit(spoil, spoiling.Target(site.url, seeded, until))
            spoiled[way] = (
                await tables.play(seated, actions),
                await asyncio.wrap_future(spoiling_job),
            )
        after = await tables.play(seated, actions)
    return Traffic(before.sent + after.sent, before.delays_ms + after.delays_ms), spoiled


async def _wait_in_race(stack: AsyncExitStack, site: Site, waiting: dict[str, Any]) -> None:
    """Open the pages that the spoiler's changes are sent to."""
    for page in (waiting, *waiting["racers"]):
        opening = tables.socket_at(site.url, waiting["socket"], page["session"])
        socket = await stack.enter_async_context(opening)
        stack.callback(asyncio.create_task(race.read_all(socket)).cancel)
