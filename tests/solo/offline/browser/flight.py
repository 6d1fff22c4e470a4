"""Drives a browser that has the site in its cache."""

from playwright.sync_api import expect

from games.rules.runs import from_letters
from games.solo.models import Round
from tests.solo.browser.pages import press

# Real key events, without a round trip for each.
_PLAY = """async most => {
    const keys = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
    for (let turn = 0; turn < most && !document.querySelector(".result, .offer"); turn++) {
        const press = { key: keys[turn % 4], bubbles: true, cancelable: true };
        document.body.dispatchEvent(new KeyboardEvent("keydown", press));
        await Promise.resolve();
        await Promise.resolve();
    }
}"""
_STORED = """async () => {
    const texts = Object.entries(localStorage).flat();
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const reply of await cache.matchAll()) texts.push(await reply.text());
    }
    return texts.join(" ");
}"""


def wait_until_cached(page):
    """The server draws every offline page for this, which takes long on a busy machine."""
    expect(page.locator("#menu #offline-readiness")).to_be_attached(timeout=90_000)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def wait_for_deal(page):
    """Until a page from the server has all that it needs to play on by itself."""
    expect(page.locator("#offline-board")).to_be_attached()


def expect_handed_back(page):
    """The page shows the server's own board again."""
    expect(page.locator(".offline-mark, .kept-here")).to_have_count(0)
    is_servers = '#board:not([data-tiles=""], [data-version="0"]), [data-open=replay]'
    expect(page.locator(is_servers)).to_be_attached()


def play_in_circles(page, keys=5000):
    """Press the arrows in turn, until the game ends or asks something."""
    page.wait_for_load_state()
    page.evaluate(_PLAY, keys)


def clear_round(page, number):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Round {number}")
    page.wait_for_load_state()
    press(page, *from_letters(Round.objects.get(number=number).solution))
    expect(page.locator("#board")).to_have_attribute("data-stars", "3")


def offer(page):
    return page.get_by_role("button", name="Play on offline")


def all_that_is_stored(page):
    return page.evaluate(_STORED)


def counter(page, name):
    return int(page.locator(f"#{name}").inner_text().replace(",", ""))
