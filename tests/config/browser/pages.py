"""Helpers for the browser tests of every app."""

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


def wait_for_routes(page, condition):
    """Wait for something that a route's handler does. Handlers run only in Playwright's calls."""
    return wait_until(lambda: page.wait_for_timeout(0) or condition())


def wake(page):
    """Tell the page that its tab has come back to the front."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
