"""How much one client, the spoiler, can slow others' matches under the site's real limits."""

import asyncio
import multiprocessing
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import Any, NamedTuple

import pytest

from benchmarks import race
from benchmarks.figures import Count, Failure, Figure, Note, Ratio, scaled
from benchmarks.support import spoiling, tables
from benchmarks.support.servers import Site, running_site
from benchmarks.support.spoiling import Statuses, Ways
from benchmarks.support.tables import Script, Traffic
from tests.support.services import PostgreSQL

_MATCHES = 50
_ACTIONS = 10
"""For each match, in one measurement."""
_LONGEST_MATCH = 5_000
_RACERS = 200


class _Row(NamedTuple):
    ratio: Ratio
    details: Note


class _Trial(NamedTuple):
    rows: dict[str, _Row]
    stopped_ms: int
    measured_ms: int


def figures(scale: float) -> Iterator[Figure]:
    trials = [_trial(spoiling.WAYS, scale)]
    # A log-in that brings a guest's games along holds SQLite's write lock. Slowing such log-ins
    # down would keep a whole class of pupils waiting, so this row is shown without a target.
    log_ins_on_sqlite = trials[0].rows.pop(spoiling.LOGGING_IN)
    try:
        service = PostgreSQL()
    except pytest.skip.Exception as skip:
        yield Note("A spoiler on PostgreSQL", str(skip))
    else:
        ways = {f"PostgreSQL: {way}": spoil for way, spoil in spoiling.GUEST_REMOVALS.items()}
        with service as postgresql:
            trials.append(_trial(ways, scale, DATABASE_URL=postgresql.new_database()))
    rows = [row for trial in trials for row in trial.rows.values()]
    worst = max((row.ratio for row in rows), key=lambda ratio: ratio.value)
    yield replace(worst, key="spoiler_p95", label="Others’ actions beside a spoiler, p95 ÷ quiet")
    for row in rows:
        yield from row
    stopped_ms = sum(trial.stopped_ms for trial in trials)
    measured_ms = sum(trial.measured_ms for trial in trials)
    yield Count(
        "spoiler_stopped_ms", "Milliseconds the clock stood still", stopped_ms, measured_ms, ""
    )
    yield replace(log_ins_on_sqlite.ratio, label="The same beside guests’ log-ins on SQLite")
    yield log_ins_on_sqlite.details


def _trial(ways: Ways, scale: float, **environment: str) -> _Trial:
    actions, measurements = scaled(_ACTIONS, scale), len(ways) + 2
    # The spoiler has a process of its own, so that its work isn't taken for the server's delay.
    # It is forked so that it knows the cookie's name, and early so that it inherits no socket.
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as spoiler,
        running_site(TILEDECK_LIMIT_FACTOR="1", **environment) as site,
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
        rows = asyncio.run(_measure(site, spoiler, ways, scripts, seeded, actions))
        stopped_ms = site.seed("spoiler.downtime_ms") - downtime_before
    return _Trial(rows, stopped_ms, 1000 * tables.ACTION_SECONDS * actions * measurements)


async def _measure(
    site: Site,
    spoiler: Executor,
    ways: Ways,
    scripts: Sequence[Script],
    seeded: dict[str, Any],
    actions: int,
) -> dict[str, _Row]:
    """Traffic with no spoiler is measured first and last, in case the machine's speed drifts."""
    spoiled = {}
    async with AsyncExitStack() as stack:
        await _wait_in_race(stack, site, seeded["full_race"])
        seated = await stack.enter_async_context(tables.seated(site.url, scripts))
        await tables.play(seated, 1)
        before = await tables.play(seated, actions)
        for way, spoil in ways.items():
            until = time.monotonic() + actions * tables.ACTION_SECONDS
            job = spoiler.submit(spoil, spoiling.Target(site.url, seeded, until))
            spoiled[way] = await tables.play(seated, actions), await asyncio.wrap_future(job)
        after = await tables.play(seated, actions)
    quiet = Traffic(before.sent + after.sent, before.delays_ms + after.delays_ms)
    if lost := quiet.lost + sum(traffic.lost for traffic, _ in spoiled.values()):
        raise Failure(f"{lost} actions were lost beside the spoiler.")
    return {way: _row(way, *result, quiet) for way, result in spoiled.items()}


def _row(way: str, traffic: Traffic, statuses: Statuses, quiet: Traffic) -> _Row:
    replies = ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items()))
    return _Row(
        Ratio("", f"  {way}", traffic.p95, quiet.p95, "ms"),
        Note(f"    replies: {replies}", f"{max(traffic.delays_ms):.0f} ms at most"),
    )


async def _wait_in_race(stack: AsyncExitStack, site: Site, waiting: dict[str, Any]) -> None:
    """Open the pages that the spoiler's changes are sent to."""
    for page in (waiting, *waiting["racers"]):
        opening = tables.socket_at(site.url, waiting["socket"], page["session"])
        socket = await stack.enter_async_context(opening)
        stack.callback(asyncio.create_task(race.discard_messages(socket)).cancel)
