import gc
import signal

import pytest
from django.core.cache import cache

from accounts.models import Player

pytest_plugins = [
    "tests.support.markers",
    "tests.support.dates",
    "tests.support.chance",
    "tests.support.database",
    "tests.support.sharing",
    "tests.support.services",
    "tests.support.sites",
    "tests.support.browsers",
]


def pytest_configure():
    # At its usual threshold, the garbage collector walks through the collected tests too often.
    gc.set_threshold(50_000)
    # A shell ignores SIGINT in background jobs, and the servers that tests stop would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--language", help="for tests/languages/test_pages.py, such as zh-hans")


@pytest.fixture(autouse=True)
def _reset_rate_limits():
    cache.clear()


@pytest.fixture
def player(db):
    return Player.objects.create_user("Ada", password="a long pass phrase")


@pytest.fixture
def rival(db):
    return Player.objects.create_user("Bo", password="a long pass phrase")
