"""What one client can do to burden the site, each as fast as the site's limits let it."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus
from websockets.typing import Origin

from benchmarks.figures import Failure
from benchmarks.support.browser import post_headers

_SECONDS_BETWEEN_OPENINGS = 5


class Target(NamedTuple):
    url: str
    seeded: dict[str, Any]
    """See benchmarks.seeding.spoiler."""
    until: float
    """When to stop, as a value of `time.monotonic`."""


class Request(NamedTuple):
    path: str
    session: str
    form: dict[str, object] | None = None
    """None for a GET."""


Statuses = Counter[int]
"""How many replies had each HTTP status."""


def play_from_here(target: Target) -> Statuses:
    """Each request names another moment, since a repeated one would only reopen the same match."""
    match = target.seeded["long_match"]
    path, last = f"/practise/{match['id']}/", match["actions"] - 1
    moments = itertools.cycle(range(last, last // 2, -1))
    requests = (Request(path, match["session"], {"version": version}) for version in moments)
    return _ask(target, requests, at_once=6)


def read_log(target: Target) -> Statuses:
    match = target.seeded["long_match"]
    pages = itertools.cycle(range(match["actions"], 0, -100))
    requests = (Request(f"/ex/{match['id']}/log/?before={n}", match["session"]) for n in pages)
    return _ask(target, requests, at_once=8)


def rename(target: Target) -> Statuses:
    race = target.seeded["full_race"]
    path, session = f"{race['page']}join/", race["racers"][0]["session"]
    requests = (Request(path, session, {"name": f"Name {n}"}) for n in itertools.count())
    return _ask(target, requests, at_once=1)


def command_racers(target: Target) -> Statuses:
    race = target.seeded["full_race"]
    racer = race["racers"][1]["racer"]
    forms: list[dict[str, object]] = [
        {"do": "again"},
        {"door": "closed"},
        {"remove": racer},
        {"minutes": 5},
        {"let_in": racer},
        {"door": "open"},
        {"minutes": 10},
    ]
    requests = [Request(f"{race['page']}host/", race["session"], form) for form in forms]
    return _ask(target, itertools.cycle(requests), at_once=1)


def erase_guests(target: Target) -> Statuses:
    return _as_each_guest(target, target.seeded["races_of_guests"][0], "/accounts/delete/", {})


def log_guests_in(target: Target) -> Statuses:
    race = target.seeded["races_of_guests"][1]
    return _as_each_guest(target, race, "/accounts/login/", target.seeded["log_in"])


def _as_each_guest(
    target: Target, race: dict[str, Any], path: str, form: dict[str, object]
) -> Statuses:
    """Start a race, and post as its guests, one by one, while it counts down and begins."""

    def requests() -> Iterator[Request]:
        yield Request(f"{race['page']}host/", race["session"], {"do": "start"})
        for session in race["guests"]:
            yield Request(path, session, form)

    return _ask(target, requests(), at_once=1)


def open_sockets(target: Target) -> Statuses:
    return asyncio.run(_open_sockets(target))


async def _open_sockets(target: Target) -> Statuses:
    """Open a socket to each race, with no cookie. Keep those that open, and retry the others."""
    statuses = Statuses()
    held: dict[str, ClientConnection] = {}
    while time.monotonic() < target.until:
        for path in set(target.seeded["sockets_of_other_races"]) - held.keys():
            address = target.url.replace("http", "ws", 1) + path
            try:
                held[path] = await connect(address, origin=Origin(target.url), proxy=None)
                statuses[101] += 1
            except InvalidStatus as refusal:
                statuses[refusal.response.status_code] += 1
        await asyncio.sleep(min(_SECONDS_BETWEEN_OPENINGS, target.until - time.monotonic()))
    await asyncio.gather(*(socket.close() for socket in held.values()))
    return statuses


def _ask(target: Target, requests: Iterable[Request], at_once: int) -> Statuses:
    """Send requests with no pause, except for as long as a 429 asks."""
    queue = iter(list(itertools.islice(requests, 100_000)))  # Threads can share a list's iterator.

    def ask_in_turn() -> Statuses:
        statuses = Statuses()
        with closing(HTTPConnection(urlsplit(target.url).netloc, timeout=60)) as http:
            while time.monotonic() < target.until and (request := next(queue, None)):
                status, pause = _send(http, target.url, request)
                statuses[status] += 1
                time.sleep(max(0, min(pause, target.until - time.monotonic())))
        return statuses

    with ThreadPoolExecutor(at_once) as threads:
        jobs = [threads.submit(ask_in_turn) for _ in range(at_once)]
    statuses = sum((job.result() for job in jobs), Statuses())
    if not any(status < 400 for status in statuses):
        raise Failure("every request of the spoiler's was refused, so nothing was measured.")
    return statuses


def _send(http: HTTPConnection, url: str, request: Request) -> tuple[int, int]:
    """The reply's status, and the seconds for which it asks the client to wait."""
    headers = post_headers(url, request.session)
    if request.form is None:
        http.request("GET", request.path, headers=headers)
    else:
        http.request("POST", request.path, urlencode(request.form), headers)
    reply = http.getresponse()
    reply.read()
    if reply.status >= 400 and reply.status != 429:
        raise Failure(f"{request.path} got {reply.status} for {request.form}.")
    return reply.status, int(reply.getheader("Retry-After", 0))


Ways = dict[str, Callable[[Target], Statuses]]

LOGGING_IN = "logs guests in at a race’s start"
GUEST_REMOVALS: Ways = {"erases guests at a race’s start": erase_guests, LOGGING_IN: log_guests_in}
WAYS: Ways = {
    "“Play from here” late in a long match": play_from_here,
    "reads a long match’s log": read_log,
    "opens sockets to others’ races": open_sockets,
    "renames itself in a full race": rename,
    "commands a full race": command_racers,
    **GUEST_REMOVALS,
}
