"""What offline play costs: the bytes of the cache, the time of a repeat visit, and an upload."""

import statistics
from collections.abc import Iterator
from typing import Literal

import pytest
from playwright.sync_api import Browser as Chromium
from playwright.sync_api import BrowserContext, Page, Request, sync_playwright

from benchmarks.figures import Amount, Figure, Note, Ratio, scaled
from benchmarks.support.browser import EVERY_CLIENTS_HEADERS, Browser
from benchmarks.support.servers import Site, running_site
from benchmarks.support.slow_link import slow_link
from tests.support.browsers import PHONE, launch_chromium

_ROUND_TRIP_MS = 400
_VISITS = 15
_UPLOAD_MOVES = 5000
_UPLOADS = 5
_READY = "#menu #offline-readiness"

# The board is drawn once its script has run, so the first paint is when it can be played.
_FIRST_PAINT = """() => new Promise(resolve => {
    const observer = new PerformanceObserver(paints => resolve(paints.getEntries()[0].startTime));
    observer.observe({ type: "paint", buffered: true });
})"""


def figures(scale: float) -> Iterator[Figure]:
    with running_site() as site:
        yield from _uploads(site, scale)
        with sync_playwright() as playwright:
            try:
                chromium = launch_chromium(playwright)
            except pytest.skip.Exception as skip:
                yield Note("The offline cache", str(skip))
                return
            yield from _first_visit(chromium, site)
            yield _repeat_visit(chromium, site, scale)


def _uploads(site: Site, scale: float) -> Iterator[Figure]:
    """The two lengths take turns, after one upload that starts the worker process."""
    moves, count = scaled(_UPLOAD_MOVES, scale, least=250), scaled(_UPLOADS, scale)
    short, long = site.seed("runs.uploads", lengths=[moves, 10 * moves], count=1 + count)
    with Browser(site.url) as browser:

        def cpu_seconds(upload: dict[str, str]) -> float:
            before = site.cpu_ms_with_workers()
            browser.post("/play/upload/", **upload)
            return (site.cpu_ms_with_workers() - before) / 1000

        first = cpu_seconds(short[0])
        pairs = [(cpu_seconds(a), cpu_seconds(b)) for a, b in zip(short[1:], long[1:], strict=True)]
    usual, longer = map(statistics.median, zip(*pairs, strict=True))
    yield Amount("upload_cpu", f"CPU for an upload of {moves:,} moves", usual, "s")
    yield Note("The same for the first, which starts a worker", f"{first:.2f} s")
    yield Ratio("upload_growth", "Ten times the moves ÷ that", longer, usual, "s")


def _phone(chromium: Chromium, workers: Literal["allow", "block"]) -> BrowserContext:
    options = PHONE | {"locale": EVERY_CLIENTS_HEADERS["Accept-Language"]}
    return chromium.new_context(**options, service_workers=workers)  # type: ignore[arg-type]


def _first_visit(chromium: Chromium, site: Site) -> Iterator[Figure]:
    """All that the server sends is counted on the wire, headers included."""
    sizes: list[int] = []
    requests: list[Request] = []
    with slow_link(site.port, 0, sizes) as url, _phone(chromium, "allow") as context:
        page = context.new_page()
        page.on("request", lambda request: requests.append(request))
        page.goto(f"{url}/daily/")
        first, first_requests = sum(sizes), len(requests)
        page.wait_for_selector(_READY, state="attached")
        whole = sum(sizes)
    yield Amount(
        "first_visit_kb", "A first visit, until the board can be played", first / 1000, "KB"
    )
    yield Amount("first_requests", "Its requests", first_requests)
    yield Amount("offline_cache_kb", "That, and all of the offline cache", whole / 1000, "KB")


def _repeat_visit(chromium: Chromium, site: Site, scale: float) -> Figure:
    """Two browsers take turns. The worker is stopped before each visit, as after a pause."""

    def time_to_board(page: Page) -> float:
        page.goto("about:blank")
        devtools = page.context.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.detach()
        page.goto(f"{url}/classic/")
        shown_at: float = page.evaluate(_FIRST_PAINT)
        page.wait_for_load_state("networkidle")
        return shown_at

    with (
        slow_link(site.port, _ROUND_TRIP_MS) as url,
        _phone(chromium, "allow") as cached,
        _phone(chromium, "block") as plain,
    ):
        pages = [cached.new_page(), plain.new_page()]
        for page in pages:
            page.goto(f"{url}/classic/")
        pages[0].wait_for_selector(_READY, state="attached")
        times = [[time_to_board(page) for page in pages] for _ in range(scaled(_VISITS, scale))]
    with_worker, without = map(statistics.median, zip(*times, strict=True))
    return Ratio("repeat_visit", "A repeat visit ÷ one with no worker", with_worker, without, "ms")
