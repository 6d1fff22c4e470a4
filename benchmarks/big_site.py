"""Pages on a site of 50,000 players, against the same pages on a site of 500."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Failure, Figure, Note, Ratio, scaled
from benchmarks.support.browser import Browser
from benchmarks.support.servers import Site, running_site

_PLAYERS = 50_000
_VISITS = 40
_WARM_UP = 3

# Each page's address, and a text that it must contain. An empty page would be quick to load.
_PAGES = {
    "Map": ("/rounds/", 'class="stars"'),
    "Daily": ("/daily/", "histogram"),
    "Lobby": ("/ex/", "Player "),
    "Profile": ("/profile/", "/replays/"),
    "Classic ranking": ("/rankings/?of=classic", "Player "),
    "Easy ranking": ("/rankings/?of=easy", "Player "),
    "Week’s ranking": ("/rankings/?of=classic&period=week", "Player "),
    "EX ranking": ("/rankings/?of=rating", "Player "),
}


def latency(scale: float) -> Iterator[Figure]:
    players, visits = scaled(_PLAYERS, scale, least=500), scaled(_VISITS, scale)
    with running_site() as big, running_site() as small:
        big_viewers = _populate(big, players)
        small_viewers = _populate(small, _PLAYERS // 100)
        megabytes = (big.log.parent / "tiledeck.sqlite3").stat().st_size / 2**20
        pages = []
        with Browser(big.url) as on_big, Browser(small.url) as on_small:
            for name, page in _PAGES.items():
                by_viewer = []
                for viewer in big_viewers:
                    sides = (on_big, big_viewers[viewer]), (on_small, small_viewers[viewer])
                    times = [
                        [_load_ms(*side, *page) for side in sides] for _ in range(_WARM_UP + visits)
                    ]
                    big_ms, small_ms = map(median, zip(*times[_WARM_UP:], strict=True))
                    by_viewer.append(Ratio("", f"  {name}, for a {viewer}", big_ms, small_ms, "ms"))
                pages.append(max(by_viewer, key=lambda page: page.value))
    worst = max(pages, key=lambda page: page.value)
    label = f"Worst page, {players:,} players ÷ {_PLAYERS // 100}"
    yield Ratio("big_site_latency", label, worst.measured, worst.against, "ms")
    yield from pages
    yield Note("  the big site’s database", f"{megabytes:.0f} MB")


def _populate(site: Site, players: int) -> dict[str, str]:
    site.stop()  # Seeding holds the database for longer than a server will wait.
    viewers: dict[str, str] = site.seed("population.populate", players=players)
    site.start()
    return viewers


def _load_ms(browser: Browser, session: str, path: str, expected: str) -> float:
    began = time.perf_counter()
    page = browser.get(path, session).text
    ms = 1000 * (time.perf_counter() - began)
    if expected not in page or "Viewer " not in page:
        raise Failure(f"{path} lacks {expected!r} or its viewer’s name:\n{page}")
    return ms
