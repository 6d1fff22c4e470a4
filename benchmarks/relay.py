"""Live matches: how soon an action reaches the opponent, and what a crowd of them costs."""

import asyncio
import resource
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from benchmarks.figures import Count, Failure, Figure, Note, Ratio, scaled
from benchmarks.support import searches, tables
from benchmarks.support.servers import Floor, Site, running_site
from benchmarks.support.tables import Script, Traffic

_MATCHES = 200
_CROWD = 500
_BOT_MATCHES = 20
_ACTIONS = 10
"""For each match, in one measurement."""


class _Load(NamedTuple):
    traffic: Traffic
    cpu_ms: float
    """For each action."""
    socket_kb: float
    resident_kb: float
    snapshots: list[tuple[str, str]]


def latency(scale: float) -> Iterator[Figure]:
    matches, actions = scaled(_MATCHES, scale), scaled(_ACTIONS, scale)
    bots = scaled(_BOT_MATCHES, scale)
    with running_site() as site:
        scripts = site.seed("matches.scripted", count=1 + matches, actions=1 + actions)
        alone = asyncio.run(_load(site, scripts, actions))
        busy_scripts = site.seed("matches.scripted", count=matches, actions=1 + actions)
        practice = site.seed("matches.practice", count=bots)
        finished = site.seed("runs.finished", count=20, moves=3_000)
        busy = asyncio.run(_beside_searches(site, busy_scripts, actions, practice, finished))
    floor = _on_floor(alone, scripts, actions, waits_for_disk=True)
    if lost := alone.traffic.lost + busy.lost:
        raise Failure(f"{lost} actions were lost at {matches} matches.")
    label = f"Action to opponent, {matches} matches, p95 ÷ floor"
    yield Ratio("relay_p95", label, alone.traffic.p95, floor.traffic.p95, "ms")
    label = f"  beside {bots} bot matches and a review"
    yield Ratio("", label, busy.p95, floor.traffic.p95, "ms")


def crowd(scale: float) -> Iterator[Figure]:
    matches, actions = scaled(_CROWD, scale, least=20), scaled(_ACTIONS, scale)
    with running_site() as site:
        scripts = site.seed("matches.scripted", count=1 + matches, actions=1 + actions)
        load = asyncio.run(_load(site, scripts, actions))
    if not load.traffic.delays_ms:
        raise Failure(f"no action arrived at {matches} matches.")
    waiting_floor = _on_floor(load, scripts, actions, waits_for_disk=True)
    label = f"Action to opponent, {matches} matches, p95 ÷ floor"
    yield Ratio("crowd_p95", label, load.traffic.p95, waiting_floor.traffic.p95, "ms")
    floor = _on_floor(load, scripts, actions, waits_for_disk=False)
    label = f"CPU for an action, {matches} matches ÷ floor"
    yield Ratio("relay_cpu", label, load.cpu_ms, floor.cpu_ms, "ms")
    yield Count(
        "relay_lost", "Actions lost, of those sent", load.traffic.lost, load.traffic.sent, ""
    )
    yield Ratio(
        "socket_memory", "Memory for a socket ÷ floor", load.socket_kb, floor.socket_kb, "KB"
    )
    yield Note("  the whole process", f"{load.resident_kb / 1024:.0f} MB")


def _on_floor(load: _Load, scripts: Sequence[Script], actions: int, waits_for_disk: bool) -> _Load:
    with Floor(snapshots=load.snapshots, waits_for_disk=waits_for_disk) as floor:
        bare = asyncio.run(_load(floor, scripts, actions))
    if bare.traffic.lost:
        raise Failure(f"the floor lost {bare.traffic.lost} actions.")
    return bare


async def _load(server: Site | Floor, scripts: Sequence[Script], actions: int) -> _Load:
    """The first match isn't measured. It makes the server import and cache what matches need."""
    async with tables.seated(server.url, scripts[:1]) as first:
        await tables.play(first, 1)
    empty_kb = server.resident_kb()
    async with tables.seated(server.url, scripts[1:]) as seated:
        warm_up = await tables.play(seated, 1)
        before = server.cpu_ms()
        traffic = await tables.play(seated, actions)
        cpu_ms = (server.cpu_ms() - before) / traffic.sent
        full_kb = server.resident_kb()
    # Actions that were lost during the warm-up count as lost too.
    traffic = traffic._replace(sent=traffic.sent + warm_up.lost)
    socket_kb = (full_kb - empty_kb) / (2 * len(seated))
    return _Load(traffic, cpu_ms, socket_kb, full_kb, tables.recording(seated))


async def _beside_searches(
    site: Site, scripts: Sequence[Script], actions: int, practice: Any, finished: Any
) -> Traffic:
    async with (
        tables.seated(site.url, scripts) as seated,
        searches.under_way(site.url, practice, finished),
    ):
        await tables.play(seated, 1)
        return await tables.play(seated, actions)


def allow_many_sockets() -> None:
    """Raise the limit on open files for the clients and the floor. The site raises its own."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * _CROWD)), hard))
