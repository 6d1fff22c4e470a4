"""The tests, and the processes that they start, never see the real date."""

import os
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.in_server.startup import shifted_clock

_SITECUSTOMIZE_FOLDER = Path(__file__).parent / "in_server/startup"

WEEK_OVER_A_YEARS_END = [date(2026, 12, 28) + timedelta(days) for days in range(7)]

on_each_weekday = pytest.mark.parametrize("day", WEEK_OVER_A_YEARS_END, ids=str)


def pytest_addoption(parser):
    parser.addoption(
        "--now",
        type=lambda text: datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp(),
        default="2027-01-14T09:00",
        help="the date and time in UTC at which the tests' clock starts",
    )


@pytest.fixture(scope="session", autouse=True)
def _shifted_clock(pytestconfig):
    start = pytestconfig.option.now
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TESTS_CLOCK_SHIFT", str(start - time.time()))
        patch.setenv("PYTHONPATH", str(_SITECUSTOMIZE_FOLDER), os.pathsep)
        travel = shifted_clock.start()
        yield
        travel.stop()
