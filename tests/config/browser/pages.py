"""Helpers for the browser tests of every app."""

from contextlib import contextmanager

import pytest

from tests.support.browsers import assert_accessible
from tests.support.servers import wait_until

# `visit` turns animations off, since drawing them is much of a browser's work.
ANIMATED = {"reduced_motion": "no-preference"}


def sampled(first, *others):
    """Cases for `parametrize`, of which all but the first are sweeps."""
    rows = (case if isinstance(case, tuple) else (case,) for case in others)
    return [first, *(pytest.param(*row, marks=pytest.mark.sweep) for row in rows)]


# For a test that passes many pages. It calls `check(page)` on each, and only the sweep runs axe.
with_and_without_axe = pytest.mark.parametrize(
    "check", sampled(lambda page: None, assert_accessible), ids=["without axe", "with axe"]
)


def route_loaded_page(page, pattern, handler, **options):
    """`page.route`, for a request that the next key will make.

    A loaded page can take a key before it has taken up its first route. So wait until a route is
    seen to work.
    """
    page.route(pattern, handler, **options)
    page.route("**/routed/", lambda route: route.fulfill(status=204))
    wait_until(lambda: page.evaluate("fetch('/routed/').then(reply => reply.status === 204)"))


def wait_for_routes(page, condition):
    """Wait for what a route or a listener does. They run only during calls to Playwright."""
    return wait_until(lambda: page.wait_for_timeout(0) or condition())


@contextmanager
def expect_alerts(page):
    """Wait until the page that this block opens has heard from its socket for alerts.

    Only then does a race that starts take the player away from it.
    """
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    yield
    wait_for_routes(page, lambda: any('"type": "alerts"' in frame for frame in frames))


def wake(page):
    """Tell the page that its tab has come back to the front."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
