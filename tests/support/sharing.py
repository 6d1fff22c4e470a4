"""Keeps a server or a browser running from one test to the next, if that needs it too.

Neither can simply last for the whole run. A server's timekeeper would change other tests' rows,
and Playwright holds the thread's event loop.
"""

from contextlib import ExitStack

import pytest

_NEXT_FIXTURES = pytest.StashKey[list]()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item, nextitem):
    item.config.stash[_NEXT_FIXTURES] = nextitem.fixturenames if nextitem else []


class Shared(ExitStack):
    """Made by a session-scoped fixture. `start` returns the shared thing's context manager."""

    def __init__(self, start):
        super().__init__()
        self._start, self._running = start, None

    def lend(self, request):
        """For a fixture to `yield from`. It stops what the next test won't use."""
        self._running = self._running or self.enter_context(self._start())
        yield self._running
        if request.fixturename not in request.config.stash.get(_NEXT_FIXTURES, []):
            self._running = None
            self.close()
