"""Solo moves: what one costs, and how many a second a site takes."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest

from benchmarks.figures import Failure, Figure, Note, Ratio, scaled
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


def throughput(scale: float) -> Iterator[Figure]:
    with running_site() as site:
        yield Note("Moves a second, one process on SQLite", _moves_a_second([site], scale))
    on_postgresql = "Moves a second, {} on PostgreSQL"
    try:
        services = PostgreSQL(), Redis()
    except pytest.skip.Exception as skip:
        yield Note(on_postgresql.format("two processes"), str(skip))
        return
    with services[0] as postgresql, services[1] as redis:
        shared = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url()}
        with running_site(**shared) as one:
            yield Note(on_postgresql.format("one process"), _moves_a_second([one], scale))
            with running_site(**shared) as other:
                rate = _moves_a_second([one, other], scale)
                yield Note(on_postgresql.format("two processes"), rate)


def _moves_a_second(sites: Sequence[Site], scale: float) -> str:
    """Players who each post a move as soon as the last is answered, spread over the sites."""
    moves = scaled(_CLASSIC_MOVES, scale)
    games = sites[0].seed("runs.classic", count=_PLAYERS_AT_ONCE, moves=_WARM_UP_MOVES)
    games += sites[0].seed("runs.classic", count=_PLAYERS_AT_ONCE, moves=moves)

    def one_player(number: int) -> int:
        with Browser(sites[number % len(sites)].url) as browser:
            return len(play(browser, games[number]))

    with ThreadPoolExecutor(_PLAYERS_AT_ONCE) as players:
        sum(players.map(one_player, range(_PLAYERS_AT_ONCE)))
        began = time.perf_counter()
        made = sum(players.map(one_player, range(_PLAYERS_AT_ONCE, len(games))))
        return f"{made / (time.perf_counter() - began):,.0f}"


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
