import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.urls import reverse

from config.server import pacing

MATCH = "abcdefghijkl"


@pytest.fixture(autouse=True)
def no_locks():
    pacing._locks.clear()


def run(coroutine):
    with ThreadPoolExecutor(1) as thread:  # Playwright may hold this thread's event loop.
        return thread.submit(asyncio.run, coroutine).result()


def request(address, path="/accounts/delete/"):
    return {"method": "POST", "path": path, "client": (address, 0)}


@pytest.mark.parametrize(
    ("method", "name", "arguments"),
    [
        ("POST", "accounts:delete", []),
        ("POST", "records:play_from_here", [MATCH]),
        ("POST", "records:play_from_here", [7]),
        ("POST", "records:play_from_here", ["a" * 32]),
        ("GET", "records:export", []),
        ("HEAD", "ex:log", [MATCH]),
        ("GET", "versus:log", [MATCH]),
        ("GET", "races:workbook", [MATCH]),
        ("GET", "clubs:spreadsheet", [7, 7]),
    ],
)
def test_the_costly_addresses_are_paced(method, name, arguments):
    assert pacing.is_costly(method, reverse(name, args=arguments))


@pytest.mark.parametrize(
    ("method", "path"), [("POST", "/play/"), ("GET", "/accounts/delete/"), ("GET", f"/ex/{MATCH}/")]
)
def test_moves_and_ordinary_pages_are_not_paced(method, path):
    assert not pacing.is_costly(method, path)


@pytest.mark.parametrize(
    ("first", "second", "waits"),
    [
        (request("192.0.2.1"), request("192.0.2.1"), True),
        (request("2001:db8::1"), request("2001:db8::2"), True),
        (request("192.0.2.1"), request("192.0.2.2"), False),
        (request("192.0.2.1"), request("192.0.2.1", "/play/"), False),
    ],
)
def test_only_a_costly_request_from_the_same_address_waits(monkeypatch, first, second, waits):
    monkeypatch.setattr(pacing, "_pause", lambda seconds: 3600)

    async def answer(scope):
        async with pacing.turn(scope):
            pass

    async def second_waits():
        await answer(first)
        later = asyncio.create_task(answer(second))
        await asyncio.sleep(0)
        return not later.done()

    assert run(second_waits()) == waits


@pytest.mark.parametrize(("work", "pause"), [(0.005, 0), (0.02, 0.3), (5, 0.75)])
def test_the_pause_grows_with_the_work_up_to_a_limit(work, pause):
    assert pacing._pause(work) == pytest.approx(pause)


def test_a_request_that_fails_gives_up_its_turn():
    async def fail():
        async with pacing.turn(request("192.0.2.1")):
            raise OSError

    async def fail_twice():
        return await asyncio.wait_for(asyncio.gather(fail(), fail(), return_exceptions=True), 30)

    assert [type(error) for error in run(fail_twice())] == [OSError, OSError]
