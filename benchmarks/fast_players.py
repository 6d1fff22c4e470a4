"""Many solo players on one process, and how often a key stalls.

A key stalls when the page doesn't yet know the next tile, and has to wait for the server.
"""

import asyncio
import gzip
import random
import re
import secrets
import time
from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from benchmarks.figures import Failure, Figure, Note, Share, scaled
from benchmarks.moves import Game
from benchmarks.support import tables
from benchmarks.support.browser import post_headers
from benchmarks.support.servers import Site, running_site
from benchmarks.support.tables import Script

_PLAYERS, _PLAYERS_BESIDE_MATCHES = 250, 150
KEYS_A_SECOND = 4
_SECONDS = 20
_MATCHES = 200
_SLOW_REPLY_SECONDS = 0.5
_SLOW_PACE_SECONDS = 1
_BOARD = re.compile(r'data-cells="([^"]*)" data-version="(\d+)".*?data-tiles="([^"]*)"')
_RUN = re.compile(r'name="run" value="(\d+)"')

_Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Player:
    """Presses keys on a timetable, and posts them as static/js/solo/outbox/core.js does."""

    def __init__(self, site: Site, game: Game, known: int = 0) -> None:
        self.keys = self.stalled = 0
        self.confirmations: list[tuple[float, int]] = []
        """When each reply came, and how many moves had then been made."""
        self._site, self._game = site, game
        self._idle: list[_Connection] = []
        self._token = secrets.token_hex(8)
        # How many of the game's moves the server has confirmed, have been sent, and are on screen.
        self._confirmed = self._sent = self._shown = 0
        self._known = known
        self._sent_at, self._is_server_slow = 0.0, False

    async def open_page(self) -> None:
        """Make the first move, since its reply names the coming tiles."""
        self._sent, self._shown, self._sent_at = 1, 1, time.perf_counter()
        await self._post()

    async def press_at(self, moments: Sequence[float]) -> None:
        async with asyncio.TaskGroup() as self._posts:
            for moment in moments:
                await asyncio.sleep(moment - time.perf_counter())
                self.keys += 1
                if self._shown - self._confirmed < self._known:
                    self._shown += 1
                    self._send_if_due()
                else:
                    self.stalled += 1
        if self._confirmed != self._shown:
            raise Failure(f"{self._shown} moves were shown, and {self._confirmed} confirmed.")
        for _, writer in self._idle:
            writer.close()

    def _send_if_due(self) -> None:
        unsent = self._shown - self._sent
        is_running_out = unsent >= max(2, self._known / 2)
        if self._sent > self._confirmed:
            if is_running_out and self._game["run"] and not self._is_server_slow:
                self._send()
        elif unsent and self._is_server_slow and not is_running_out:
            self._posts.create_task(self._send_at_slow_pace(self._sent_at))
        elif unsent:
            self._send()

    async def _send_at_slow_pace(self, sent_at: float) -> None:
        await asyncio.sleep(sent_at + _SLOW_PACE_SECONDS - time.perf_counter())
        if self._sent_at == sent_at:
            self._send()

    def _send(self) -> None:
        self._sent, self._sent_at = self._shown, time.perf_counter()
        self._posts.create_task(self._post())

    async def _post(self) -> None:
        game, sent = self._game, self._sent
        moves = ",".join(game["moves"][self._confirmed : sent])
        form = {"run": game["run"], "version": game["version"] + self._confirmed, "moves": moves}
        if not game["run"]:
            form["ticket"] = game["ticket"]
        found = _BOARD.search(text := await self._ask(urlencode(form | {"token": self._token})))
        if sent == self._sent:
            self._is_server_slow = time.perf_counter() - self._sent_at > _SLOW_REPLY_SECONDS
        made = int(found[2]) - game["version"] if found else 0
        if not found or found[1] != game["boards"][made - 1]:
            raise Failure(f"a post led to the wrong board:\n{text}")
        if not game["run"] and (saved := _RUN.search(text)):
            game["run"] = saved[1]
        if made >= self._confirmed:
            self._confirmed, self._known = made, len(found[3].split())
            self.confirmations.append((time.perf_counter(), made))
        # The latest post may have lost a race with an earlier one, and applied nothing.
        self._sent = self._confirmed if sent == self._sent else max(self._sent, self._confirmed)
        self._send_if_due()

    async def _ask(self, form: str) -> str:
        site = self._site
        reader, writer = connection = (
            self._idle.pop() if self._idle else await asyncio.open_connection(site.host, site.port)
        )
        headers = post_headers(site.url, self._game["session"])
        headers |= {"Host": f"{site.host}:{site.port}", "Content-Length": str(len(form))}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        writer.write(f"POST /play/ HTTP/1.1\r\n{lines}\r\n{form}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = re.search(r"content-length: (\d+)", head)
        if not (head.startswith("http/1.1 200") and length):
            raise Failure(f"a post got {head}")
        body = await reader.readexactly(int(length[1]))
        self._idle.append(connection)
        return (gzip.decompress(body) if "content-encoding: gzip" in head else body).decode()


def stalls(scale: float) -> Iterator[Figure]:
    count, keys = scaled(_PLAYERS, scale), _seconds(scale) * KEYS_A_SECOND
    with running_site() as site:
        games = site.seed("runs.classic", count=count, moves=1 + keys)
        stalled = asyncio.run(_play(site, games, keys))
    label = f"Keys with no known tile, {count} players"
    yield Share("stalled_keys", label, stalled, count * keys, "")


def stalls_beside_matches(scale: float) -> Iterator[Figure]:
    count, keys = scaled(_PLAYERS_BESIDE_MATCHES, scale), _seconds(scale) * KEYS_A_SECOND
    matches, actions = scaled(_MATCHES, scale), _seconds(scale) // tables.ACTION_SECONDS
    with running_site() as site:
        games = site.seed("runs.classic", count=count, moves=1 + keys)
        scripts = site.seed("matches.scripted", count=matches, actions=1 + actions)
        stalled, traffic = asyncio.run(_beside_matches(site, games, keys, scripts, actions))
    if not traffic.delays_ms:
        raise Failure("no action of a match arrived beside the solo players.")
    label = f"Stalled keys, {count} players beside {matches} matches"
    yield Share("mixed_stalled_keys", label, stalled, count * keys, "")
    yield Note("  action to opponent there, p95", f"{traffic.p95:.0f} ms")
    yield Note("  actions lost there", str(traffic.lost))


def _seconds(scale: float) -> int:
    return scaled(_SECONDS, scale, least=tables.ACTION_SECONDS)


async def _play(site: Site, games: Sequence[Game], keys: int) -> int:
    players = [Player(site, game) for game in games]
    for player in players:
        await player.open_page()
    return await press_keys(players, keys)


async def press_keys(players: Sequence[Player], keys: int) -> int:
    """Have each player press this many keys, and return how many of all the keys stalled."""
    chance, start = random.Random(0), time.perf_counter() + 0.1

    def timetable() -> list[float]:
        phase = chance.random()
        return [start + (number + phase) / KEYS_A_SECOND for number in range(keys)]

    await asyncio.gather(*(player.press_at(timetable()) for player in players))
    return sum(player.stalled for player in players)


async def _beside_matches(
    site: Site, games: Sequence[Game], keys: int, scripts: Sequence[Script], actions: int
) -> tuple[int, tables.Traffic]:
    async with tables.seated(site.url, scripts) as seated:
        await tables.play(seated, 1)
        return await asyncio.gather(_play(site, games, keys), tables.play(seated, actions))
