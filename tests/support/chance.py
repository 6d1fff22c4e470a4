"""Every test gets the same deals, whichever tests ran before it.

in_server/startup/fixed_chance.py makes the draws, here and in the processes that tests start.
"""

import os
from contextlib import contextmanager, nullcontext

import pytest

from tests.support.in_server.startup.fixed_chance import draws_folder


def pytest_addoption(parser):
    parser.addoption("--seed", default="0", help="decides the deals, first seats and bots' choices")


def pytest_configure(config):
    os.environ["TESTS_SEED"] = config.option.seed


def restart_draws():
    for file in draws_folder().iterdir():
        file.unlink()


@pytest.fixture(autouse=True)
def _same_draws():
    restart_draws()


@contextmanager
def separate_draws():
    """The block starts the draws afresh, and leaves the test's own where they were."""
    drawn = {file: file.read_bytes() for file in draws_folder().iterdir()}
    restart_draws()
    try:
        yield
    finally:
        restart_draws()
        for file, draws in drawn.items():
            file.write_bytes(draws)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    """A fixture that tests share draws apart from the test that happens to need it first."""
    with nullcontext() if fixturedef.scope == "function" else separate_draws():
        return (yield)
