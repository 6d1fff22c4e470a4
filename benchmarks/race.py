"""A race on one process: how often a key stalls, and how old the standings are."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection

from benchmarks import fast_players
from benchmarks.fast_players import KEYS_A_SECOND, Player
from benchmarks.figures import Failure, Figure, Note, Ratio, Share, scaled
from benchmarks.support import tables
from benchmarks.support.browser import Browser
from benchmarks.support.servers import Site, running_site

_RACERS = 200
_SECONDS = 20
_TIMEOUT_SECONDS = 30
_DEALT = re.compile(r'name="ticket" value="([^"]+)".*?data-tiles="([^"]*)"', re.DOTALL)
_ROW = re.compile(r'data-racer="(\d+)" data-place="\d+" data-score="(\d+)"')

TimedScore = tuple[float, int]
"""A score, after the time at which it was seen."""


class _Result(NamedTuple):
    stalled: int
    ages: list[float]
    dealing_ms: float


def figures(scale: float) -> Iterator[Figure]:
    keys = scaled(_SECONDS, scale, least=3) * KEYS_A_SECOND
    count = scaled(_RACERS, scale)
    with running_site() as site:
        result = asyncio.run(_race(site, site.seed("races.waiting", count=count, moves=keys)))
    age = sorted(result.ages)[int(0.95 * len(result.ages))]
    label = f"Keys with no known tile, a race of {count}"
    yield Share("race_stalled_keys", label, result.stalled, count * keys, "")
    yield Ratio("standings_age", "  confirmed move to the host's page, p95", age, 1, "s")
    yield Note("  first board dealt to the last", f"{result.dealing_ms:.0f} ms")


async def _race(site: Site, race: dict[str, Any]) -> _Result:
    games = race["racers"]
    shown: dict[int, list[TimedScore]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        host, *sockets = [
            await stack.enter_async_context(
                tables.socket_at(site.url, race["socket"], page["session"])
            )
            for page in (race, *games)
        ]
        with Browser(site.url) as browser:
            browser.post(f"{race['page']}host/", race["session"], do="start")
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            deals = await asyncio.gather(*map(_board_on, sockets))
        readers = [asyncio.create_task(_note_scores(host, shown))]
        readers += [asyncio.create_task(discard_messages(socket)) for socket in sockets]
        players = [
            Player(site, game | {"run": "", "ticket": ticket}, known)
            for game, (_, ticket, known) in zip(games, deals, strict=True)
        ]
        stalled = await fast_players.press_keys(players, len(games[0]["moves"]))
        confirmed = {
            game["racer"]: [(at, game["scores"][made - 1]) for at, made in player.confirmations]
            for game, player in zip(games, players, strict=True)
        }
        ages = await _ages_once_shown(confirmed, shown)
        if any(reader.done() for reader in readers):
            raise Failure("a socket closed during the race.")
        for reader in readers:
            reader.cancel()
    moments = [at for at, _, _ in deals]
    return _Result(stalled, ages, 1000 * (max(moments) - min(moments)))


async def _board_on(socket: ClientConnection) -> tuple[float, str, int]:
    """When the board came, its ticket, and the number of coming tiles that it names."""
    while not (dealt := _DEALT.search(str(await socket.recv()))):
        pass
    return time.perf_counter(), dealt[1], len(dealt[2].split())


async def discard_messages(socket: ClientConnection) -> None:
    async for _ in socket:
        pass


async def _note_scores(host: ClientConnection, shown: dict[int, list[TimedScore]]) -> None:
    async for message in host:
        now = time.perf_counter()
        for racer_id, score in _ROW.findall(str(message)):
            shown[int(racer_id)].append((now, int(score)))


async def _ages_once_shown(
    confirmed: dict[int, list[TimedScore]], shown: dict[int, list[TimedScore]]
) -> list[float]:
    give_up_at = time.perf_counter() + _TIMEOUT_SECONDS
    while not all(
        shown[racer] and shown[racer][-1][1] == confirmed[racer][-1][1] for racer in confirmed
    ):
        if time.perf_counter() > give_up_at:
            raise Failure("the host's page never showed a confirmed score.")
        await asyncio.sleep(0.1)
    return [age for racer in confirmed for age in ages_of(confirmed[racer], shown[racer])]


def ages_of(confirmed: list[TimedScore], shown: list[TimedScore]) -> Iterator[float]:
    """For each reply that raised a racer's score, the time until the host saw that much."""
    before = 0
    for at, score in confirmed:
        if score > before:
            yield max(0, next(seen_at for seen_at, seen in shown if seen >= score) - at)
            before = score
