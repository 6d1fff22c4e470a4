"""Fixtures and helpers for tests in a real Chromium."""

import os
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings
from django.test import Client
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import page_scripts
from tests.support.servers import missing
from tests.support.sharing import Shared

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
# A service worker would answer requests that a test routes, counts or times.
NO_SERVICE_WORKER = {"service_workers": "block"}

# The headless shell comes first: it opens a page for a third of the whole browser's work.
_CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_STAY_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# Describing every element that passes would cost axe more than the checks do.
_AXE_FAULTS = """async options => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.flatMap(rule => rule.nodes.map(node => [rule.id, node.html.slice(0, 200)]));
}"""
# The themes differ only in their colours, so the other rules run in one of them.
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}

_STOP_REQUESTS = """() => {
    XMLHttpRequest.prototype.send = () => {};
    window.fetch = () => new Promise(() => {});
}"""

expect.set_options(timeout=20_000)


def launch_options():
    on_path = filter(None, map(shutil.which, _CHROMIUMS))
    path = os.environ.get("TILEDECK_CHROMIUM") or next(on_path, None)
    return {"executable_path": path, "args": _STAY_OFFLINE}


def launch_chromium(playwright):
    try:
        return playwright.chromium.launch(**launch_options())
    except Error:
        missing("a Chromium: put one on PATH or in TILEDECK_CHROMIUM")


@contextmanager
def _running_chromium():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def _shared_browser():
    with Shared(_running_chromium) as shared:
        yield shared


@pytest.fixture(scope="module")
def browser(request, _shared_browser):
    yield from _shared_browser.lend(request)


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser of its own, as a visitor or as a player.

    A script error or a breach of the content security policy fails the test. Animations cost
    much CPU, so they are off unless the test passes `reduced_motion="no-preference"`. Service
    workers are blocked unless it passes `service_workers="allow"`.

    A click waits for the page's scripts, and only `dblclick` makes a double tap. A test of taps
    that come too soon passes `hasty=True`. A solo page waits for the server, and plays on by
    itself only with `plays_offline=True`.
    """
    contexts, faults = [], []

    def open_page(path, player=None, *, hasty=False, plays_offline=False, **options):
        options = LAPTOP | NO_SERVICE_WORKER | {"reduced_motion": "reduce"} | options
        context = browser.new_context(base_url=server.url, **options)
        contexts.append(context)
        if options.get("java_script_enabled", True):
            page_scripts.add_to(
                context, name=len(contexts), hasty=hasty, plays_offline=plays_offline
            )
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        if player:
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session(player)}
            context.add_cookies([cookie | {"url": server.url}])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def session(player):
    """The key of a new session in which the player is logged in."""
    client = Client()
    client.force_login(player, backend="django.contrib.auth.backends.ModelBackend")
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def close_without_sending(page):
    """Close a page that is offline, or whose requests a route stops.

    Playwright lifts both while the closing page still runs, so a request could get through.
    """
    page.evaluate(_STOP_REQUESTS)
    page.close()


def wait_for_replies(page):
    """Wait until htmx has no request under way. A solo page drops keys that wait long for one."""
    page.wait_for_function("() => !unansweredRequests")


def resize(page, width, height):
    """Change the screen's size, and wait until the page has been laid out for it."""
    page.set_viewport_size({"width": width, "height": height})
    has_size = f"(width: {width}px) and (height: {height}px)"
    page.wait_for_function("query => matchMedia(query).matches", arg=has_size)
    page.evaluate("new Promise(requestAnimationFrame)")


def pause_clock(page):
    """Pause a page's installed clock a second from now."""
    while True:
        try:
            return page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        except Error as error:
            if "to the past" not in error.message:  # On a busy machine the second may be gone.
                raise


def assert_accessible(page):
    """Check the page with axe, in both themes."""
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    was_reduced = page.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")
    for theme, options in (("dark", _COLOUR_RULES), ("light", {})):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        faults = page.evaluate(_AXE_FAULTS, options)
        assert not faults, f"{page.url} in the {theme} theme: {faults}"
    page.emulate_media(reduced_motion="reduce" if was_reduced else "no-preference")
