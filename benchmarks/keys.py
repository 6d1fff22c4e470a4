"""The time from a key to its whole board, new tile included, in Chromium on a slow link."""

import statistics
import time
from collections.abc import Iterator
from typing import NamedTuple

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.figures import Count, Failure, Figure, Note, scaled
from benchmarks.moves import Game
from benchmarks.support.browser import EVERY_CLIENTS_HEADERS
from benchmarks.support.servers import SESSION_COOKIE, running_site
from benchmarks.support.slow_link import slow_link
from tests.support.browsers import NO_SERVICE_WORKER, PHONE, launch_chromium

_ROUND_TRIPS_MS = (0, 150, 400)
_KEYS = 60
_KEYS_A_SECOND = 8
_FRAMES_ALLOWED = 2

# Records the time of each key, and the board that each frame shows.
_WATCH = """() => {
    window.seen = { keys: [], frames: [] };
    addEventListener("keydown", (event) => seen.keys.push(event.timeStamp), { capture: true });
    const value = (cell) => parseInt(cell.getAttribute("aria-label").split(" ").pop()) || 0;
    const look = () => {
        const cells = [...document.querySelectorAll("#board .cell")].map(value);
        seen.frames.push([performance.now(), cells.join()]);
        requestAnimationFrame(look);
    };
    look();
}"""


class Shown(NamedTuple):
    delays_ms: list[float]
    """For each board that was shown at all."""
    late: int
    """The boards that weren't shown within two frames of their key."""


def to_board(scale: float) -> Iterator[Figure]:
    keys, late = scaled(_KEYS, scale, least=3), 0
    with sync_playwright() as playwright:
        try:
            chromium = launch_chromium(playwright)
        except pytest.skip.Exception as skip:
            yield Note("Key to whole board", str(skip))
            return
        with running_site() as site:
            games = site.seed("runs.classic", count=len(_ROUND_TRIPS_MS), moves=keys)
            for round_trip, game in zip(_ROUND_TRIPS_MS, games, strict=True):
                with slow_link(site.port, round_trip) as url:
                    shown = _play(chromium, url, game)
                late += shown.late
                median, most = statistics.median(shown.delays_ms), max(shown.delays_ms)
                label = f"Key to whole board at {round_trip} ms: median, most"
                yield Note(label, f"{median:.0f}, {most:.0f} ms")
    total = keys * len(_ROUND_TRIPS_MS)
    yield Count("late_boards", "Boards not shown within two frames", late, total, "")


def _play(chromium: Browser, url: str, game: Game) -> Shown:
    language = EVERY_CLIENTS_HEADERS["Accept-Language"]
    options = PHONE | NO_SERVICE_WORKER | {"locale": language}
    with chromium.new_context(**options) as context:  # type: ignore[arg-type]
        context.add_cookies([{"name": SESSION_COOKIE, "value": game["session"], "url": url}])
        page = context.new_page()
        page.goto(f"{url}/classic/", wait_until="networkidle")
        page.evaluate(_WATCH)
        start = time.perf_counter()
        for number, direction in enumerate(game["moves"]):
            time.sleep(max(0, start + number / _KEYS_A_SECOND - time.perf_counter()))
            page.keyboard.press(f"Arrow{direction.title()}")
        expect(page.locator("#board")).to_have_attribute("data-cells", game["boards"][-1])
        page.wait_for_timeout(100)
        seen = page.evaluate("seen")
    return shown_in(seen["frames"], seen["keys"], game["boards"])


def shown_in(frames: list[tuple[float, str]], keys: list[float], boards: list[str]) -> Shown:
    """From the first key on, the frames may show only the game's boards, and never go back."""
    order = {board: number for number, board in enumerate([frames[0][1], *boards])}
    numbers = [order.get(board, -1) for _, board in frames]
    if numbers != sorted(numbers):
        raise Failure("the page showed a board that the rules don't lead to, or went back to one.")
    delays, late = [], 0
    for pressed, board in zip(keys, boards, strict=True):
        later = [frame for frame in frames if frame[0] >= pressed]
        delays += [at - pressed for at, cells in later if cells == board][:1]
        late += all(cells != board for _, cells in later[:_FRAMES_ALLOWED])
    return Shown(delays, late)
