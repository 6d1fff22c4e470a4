"""Marks and orders the tests by their fixtures. The Makefile chooses tests by those marks."""

import os

import pytest

_STARTS_A_PROCESS = {"browser", "server_folder", "postgresql", "redis_server"}
_USES_THE_TEST_DATABASE = {"db", "transactional_db", "django_db_setup"}


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(item.fixturenames)
        if fixtures & _STARTS_A_PROCESS:
            item.add_marker("slow")
        if fixtures & _USES_THE_TEST_DATABASE or item.get_closest_marker("django_db"):
            item.add_marker("database")
        if "browser" in fixtures or item.path.parent.name == "browser":
            item.add_marker("browser")
    result = yield
    items.sort(key=_place_in_run)
    return result


def _place_in_run(item):
    """The longest tests go first, so that no worker begins one as the others finish.

    Tests with `server` go last and together. They can then share one server and one browser,
    and that server can't change the rows of other tests.
    """
    is_longest = item.path.parent.name in ("benchmarks", "faults")
    return not is_longest, "server" in item.fixturenames, "browser" in item.fixturenames


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """More workers than cores, since tests with a server spend much of their time waiting."""
    if config.option.numprocesses == "auto" and "PYTEST_XDIST_AUTO_NUM_WORKERS" not in os.environ:
        return min((os.cpu_count() or 1) + 2, 10)
    return None
