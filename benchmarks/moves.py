"""Solo moves: what one costs, and how many a second a site takes."""

import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from typing import Any

import pytest

from benchmarks.figures import Failure, Figure, Note, Ratio, scaled
from benchmarks.support import disk
from benchmarks.support.browser import Browser, Reply
from benchmarks.support.servers import Floor, Site, running_site
from tests.support.services import PostgreSQL, Redis

Game = dict[str, Any]
"""A stored run with the moves that are still to come: see benchmarks.seeding.runs."""

_ROUNDS = 20
_CLASSIC_MOVES = 200
_EASY_MOVES = 50
_LONG_RUN = 20_000
_PLAYERS_AT_ONCE = 16
_WARM_UP_MOVES = 10
_TURNS = 5
_SYNC_DELAY_MS = 5


def cost(scale: float) -> Iterator[Figure]:
    """The kinds of post take turns, so that a drift in the machine's speed affects all alike."""
    rounds, long_run = scaled(_ROUNDS, scale), scaled(_LONG_RUN, scale)
    cpu: defaultdict[str, float] = defaultdict(float)
    posts: Counter[str] = Counter()
    with running_site() as site, Browser(site.url) as browser:
        warm_up, *singles = site.seed("runs.classic", count=rounds + 1, moves=_CLASSIC_MOVES)
        batches = site.seed("runs.classic", count=rounds + 1, moves=_CLASSIC_MOVES)[1:]
        early, late = site.seed(
            "runs.easy", count=rounds, after=[9, long_run - 1], moves=_EASY_MOVES
        )
        replies = [(_raw(reply.headers), reply.body) for reply in play(browser, warm_up)]
        with Floor(replies=replies) as floor, Browser(floor.url) as bare:
            play(bare, warm_up)
            for number in range(rounds):
                for kind, server, client, game, batch in (
                    ("floor", floor, bare, warm_up, 1),
                    ("move", site, browser, singles[number], 1),
                    ("batch", site, browser, batches[number], 5),
                    ("early", site, browser, early[number], 1),
                    ("late", site, browser, late[number], 1),
                ):
                    before = server.cpu_ms()
                    posts[kind] += len(play(client, game, batch))
                    cpu[kind] += server.cpu_ms() - before
    ms = {kind: cpu[kind] / posts[kind] for kind in posts}
    yield Ratio("move_cpu", "CPU for a move ÷ floor", ms["move"], ms["floor"], "ms")
    yield Ratio("batch_cpu", "Five moves in a post ÷ one", ms["batch"], ms["move"], "ms")
    yield Ratio("long_run_cpu", f"Move {long_run:,} ÷ move 10", ms["late"], ms["early"], "ms")


def sync_cost(scale: float) -> Iterator[Figure]:
    """Two sites take turns, one that waits for the disk and one that doesn't."""
    yield Note("One sync of this disk, the median", f"{disk.sync_ms():.2f} ms")
    with running_site() as site, running_site(TILEDECK_SYNC_WRITES="false") as unsynced:
        crowds = [_Crowd([unsynced], scale), _Crowd([site], scale)]
        for _ in range(_TURNS):
            for crowd in crowds:
                crowd.take_turn()
    label = "Moves a second on SQLite, no sync ÷ default"
    yield Ratio("sync_cost", label, crowds[0].rate, crowds[1].rate, "/s")
    yield from on_slow_disk(scale)


def on_slow_disk(scale: float) -> Iterator[Figure]:
    label = f"  with {_SYNC_DELAY_MS} ms added to each sync"
    if not disk.SlowDisk.IS_POSSIBLE:
        yield Note(label, "Skipped for want of Linux and a C compiler.")
        return
    with tempfile.TemporaryDirectory(prefix="tiledeck-bench-") as folder:
        slow = disk.SlowDisk(Path(folder), _SYNC_DELAY_MS)
        with running_site(**slow.environment) as site:
            crowd = _Crowd([site], scale)
            before = slow.syncs
            yield Note(label, f"{crowd.play_to_end():.2f} /s")
            syncs = slow.syncs - before
    if not syncs:
        raise Failure("the site confirmed moves, and no sync was counted.")
    yield Ratio("", "  moves ÷ syncs there", crowd.made, syncs, "")


def on_postgresql(scale: float) -> Iterator[Figure]:
    label = "Moves a second, {} on PostgreSQL"
    try:
        services = PostgreSQL(), Redis()
    except pytest.skip.Exception as skip:
        yield Note(label.format("two processes"), str(skip))
        return
    with services[0] as postgresql, services[1] as redis:
        shared = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
        with running_site(**shared) as one:
            yield Note(label.format("one process"), f"{_Crowd([one], scale).play_to_end():.0f}")
            with running_site(**shared) as other:
                rate = _Crowd([one, other], scale).play_to_end()
                yield Note(label.format("two processes"), f"{rate:.0f}")


class _Crowd:
    """Players who each post a move as soon as the last is answered, spread over the sites."""

    def __init__(self, sites: Sequence[Site], scale: float) -> None:
        self._sites, self._turn_moves = sites, scaled(_CLASSIC_MOVES // _TURNS, scale)
        self._play(sites[0].seed("runs.classic", count=_PLAYERS_AT_ONCE, moves=_WARM_UP_MOVES))
        moves = _TURNS * self._turn_moves
        self._games = sites[0].seed("runs.classic", count=_PLAYERS_AT_ONCE, moves=moves)
        self._turns_taken, self.made, self._seconds = 0, 0, 0.0

    @property
    def rate(self) -> float:
        """Moves a second."""
        return self.made / self._seconds

    def take_turn(self) -> None:
        first = self._turns_taken * self._turn_moves
        parts = [_part_of(game, first, self._turn_moves) for game in self._games]
        began = time.perf_counter()
        self.made += self._play(parts)
        self._seconds += time.perf_counter() - began
        self._turns_taken += 1

    def play_to_end(self) -> float:
        while self._turns_taken < _TURNS:
            self.take_turn()
        return self.rate

    def _play(self, games: Sequence[Game]) -> int:
        def one_player(site: Site, game: Game) -> int:
            with Browser(site.url) as browser:
                return len(play(browser, game))

        with ThreadPoolExecutor(len(games)) as players:
            return sum(players.map(one_player, cycle(self._sites), games))


def _part_of(game: Game, first: int, count: int) -> Game:
    part = {name: game[name][first : first + count] for name in ("moves", "boards")}
    return game | part | {"version": game["version"] + first}


def play(browser: Browser, game: Game, batch: int = 1) -> list[Reply]:
    """Post the game's moves. Each reply must show the board that the rules lead to."""
    replies = []
    for start in range(0, len(game["moves"]), batch):
        version, moves = game["version"] + start, game["moves"][start : start + batch]
        form = {"run": game["run"], "version": version, "ticket": "", "moves": ",".join(moves)}
        reply = browser.post("/play/", game["session"], **form, token=f"{version:021}")
        cells = game["boards"][start + len(moves) - 1]
        if f'data-cells="{cells}" data-version="{version + len(moves)}"' not in reply.text:
            raise Failure(f"move {version + 1} led to the wrong board:\n{reply.text}")
        replies.append(reply)
    return replies


def _raw(headers: list[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode(), value.encode()) for name, value in headers]
