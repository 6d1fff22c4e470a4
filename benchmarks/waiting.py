"""A site with 10,000 waiting matches by days, against the same site without them.

The two are measured at the same time or by turns, so that a drift in the machine's speed affects
both alike.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks import moves
from benchmarks.figures import Failure, Figure, Ratio, scaled
from benchmarks.support import tables
from benchmarks.support.browser import Browser
from benchmarks.support.servers import Site, running_site

_WAITING = 10_000
_PLAYERS = 1_000
_IDLE_SECONDS = 10
_VISITS = 100
_SOLO_GAMES = 100
_SOLO_MOVES = 10
_LIVE_MATCHES = 50
_ACTIONS = 5

# Each page's address, and a text that it must contain.
_PAGES = {"home page": ("/", "data-your-turn"), "lobby": ("/ex/", "Rival ")}


class _Side(NamedTuple):
    site: Site
    browser: Browser
    session: str


def figures(scale: float) -> Iterator[Figure]:
    count = scaled(_WAITING, scale)
    with ExitStack() as leaving:
        sides = [_start(leaving, matches) for matches in (count, 0)]
        rows = [
            *(_page(sides, name, scaled(_VISITS, scale)) for name in _PAGES),
            _solo_move(sides, scaled(_SOLO_GAMES, scale)),
            asyncio.run(_idle(sides, scaled(_IDLE_SECONDS, scale))),
            asyncio.run(_action(sides, scaled(_LIVE_MATCHES, scale), scaled(_ACTIONS, scale))),
            _row("memory", [side.site.resident_kb() / 1024 for side in sides], "MB"),
        ]
    worst = max(rows, key=lambda row: row.value)
    label = f"Worst figure, {count:,} matches waiting ÷ none"
    yield Ratio("waiting_matches", label, worst.measured, worst.against, worst.unit)
    yield from rows


def _start(leaving: ExitStack, matches: int) -> _Side:
    site = leaving.enter_context(running_site())
    site.stop()  # Seeding holds the database for longer than a server will wait.
    session = site.seed("by_days.waiting", players=_PLAYERS, matches=matches)
    site.start()
    return _Side(site, leaving.enter_context(Browser(site.url)), session)


def _row(label: str, amounts: Sequence[float], unit: str = "ms") -> Ratio:
    with_matches, without = amounts
    return Ratio("", f"  {label}", with_matches, without, unit)


def _medians(sides: Sequence[_Side], rounds: int, measure: Callable[[_Side], float]) -> list[float]:
    """The sides take turns to go first. The first round fills caches, so it isn't counted."""
    results: dict[_Side, list[float]] = {side: [] for side in sides}
    for number in range(1 + rounds):
        for side in reversed(sides) if number % 2 else sides:
            results[side].append(measure(side))
    return [median(results[side][1:]) for side in sides]


def _page(sides: Sequence[_Side], name: str, visits: int) -> Ratio:
    path, expected = _PAGES[name]

    def load_ms(side: _Side) -> float:
        began = time.perf_counter()
        page = side.browser.get(path, side.session).text
        ms = 1000 * (time.perf_counter() - began)
        if expected not in page:
            raise Failure(f"{path} lacks {expected!r}:\n{page}")
        return ms

    return _row(f"time for the {name}", _medians(sides, visits, load_ms))


def _solo_move(sides: Sequence[_Side], rounds: int) -> Ratio:
    games = {
        side: side.site.seed("runs.classic", count=1 + rounds, moves=_SOLO_MOVES) for side in sides
    }

    def cpu_ms(side: _Side) -> float:
        before = side.site.cpu_ms()
        posts = len(moves.play(side.browser, games[side].pop()))
        return (side.site.cpu_ms() - before) / posts

    return _row("CPU for a solo move", _medians(sides, rounds, cpu_ms))


async def _idle(sides: Sequence[_Side], seconds: float) -> Ratio:
    """An open lobby keeps the broadcasters reading, as well as the timekeepers."""
    async with AsyncExitStack() as leaving:
        for side in sides:
            for path in ("/ws/lobby/", "/ws/alerts/"):
                socket = tables.socket_at(side.site.url, path, side.session)
                await (await leaving.enter_async_context(socket)).recv()
        before = [side.site.cpu_ms() for side in sides]
        await asyncio.sleep(seconds)
        used = [side.site.cpu_ms() - ms for side, ms in zip(sides, before, strict=True)]
    return _row("CPU in a second with only a lobby open", [ms / seconds for ms in used])


async def _action(sides: Sequence[_Side], matches: int, actions: int) -> Ratio:
    async def cpu_ms(site: Site, scripts: Sequence[tables.Script]) -> float:
        async with tables.seated(site.url, scripts) as seated:
            await tables.play(seated, 1)
            before = site.cpu_ms()
            traffic = await tables.play(seated, actions)
            if traffic.lost:
                raise Failure(f"{traffic.lost} actions were lost at {matches} matches.")
            return (site.cpu_ms() - before) / traffic.sent

    sites = [side.site for side in sides]
    scripts = [site.seed("matches.scripted", count=matches, actions=1 + actions) for site in sites]
    return _row("CPU for a live action", await asyncio.gather(*map(cpu_ms, sites, scripts)))
