import signal
from contextlib import contextmanager
from functools import partial

import pytest

from tests.solo.browser.pages import middle_run
from tests.solo.offline.browser.flight import wait_until_cached


@pytest.fixture
def visit(visit):
    return partial(visit, plays_offline=True)


@pytest.fixture
def install(visit):
    """Opens a page, as `visit` does, and waits until its browser has the site in its cache."""

    def open_page(path, player=None, **options):
        page = visit(path, player, service_workers="allow", **options)
        wait_until_cached(page)
        return page

    return open_page


@pytest.fixture
def refusing(server):
    """Inside `with refusing():`, the server is stopped."""

    @contextmanager
    def stopped():
        server.stop(signal.SIGKILL)
        try:
            yield
        finally:
            server.start()

    return stopped


@pytest.fixture
def hanging(server):
    """Inside `with hanging():`, connections are accepted and get no answer."""

    @contextmanager
    def frozen():
        server.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            server.process.send_signal(signal.SIGCONT)

    return frozen


@pytest.fixture
def run(server, player):
    return middle_run(player)
