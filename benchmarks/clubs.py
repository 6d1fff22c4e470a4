"""The page and the grid of a full club, against the lobby as the same viewer gets it."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Failure, Figure, Ratio, scaled
from benchmarks.support.browser import Browser
from benchmarks.support.servers import running_site

_MEMBERS, _EVENTS = 500, 100
_VISITS = 60
_WARM_UP = 3
_LOBBY = ("/ex/", "/ex/challenge/")

# Each page, its viewer, and a text that it must contain. An empty page would be quick to load.
_PAGES = {
    "The club’s page, for a member": ("club", "member", "data-points"),
    "The club’s page, for its host": ("club", "host", "data-points"),
    "The grid": ("grid", "host", "/replays/"),
}


def pages(scale: float) -> Iterator[Figure]:
    members, events = scaled(_MEMBERS, scale, least=2), scaled(_EVENTS, scale)
    ratios = []
    with running_site() as site:
        site.stop()  # Seeding holds the database for longer than a server will wait.
        club = site.seed("clubs.full", members=members, events=events)
        site.start()
        with Browser(site.url) as browser:
            for name, (page, viewer, expected) in _PAGES.items():
                sides = (club[page], expected), _LOBBY
                times = [
                    [_load_ms(browser, club[viewer], *side) for side in sides]
                    for _ in range(_WARM_UP + scaled(_VISITS, scale))
                ]
                page_ms, lobby_ms = map(median, zip(*times[_WARM_UP:], strict=True))
                ratios.append(Ratio("", f"  {name}", page_ms, lobby_ms, "ms"))
    worst = max(ratios, key=lambda ratio: ratio.value)
    label = f"Worst page of a club of {members} ÷ the lobby"
    yield Ratio("club_pages", label, worst.measured, worst.against, "ms")
    yield from ratios


def _load_ms(browser: Browser, session: str, path: str, expected: str) -> float:
    began = time.perf_counter()
    page = browser.get(path, session).text
    ms = 1000 * (time.perf_counter() - began)
    if expected not in page:
        raise Failure(f"{path} lacks {expected!r}:\n{page}")
    return ms
