"""`tiledeck serve` as a process: its threads, its open files and how it stops."""

import json
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from config.server.threads import POOL_SIZES
from tests.solo.playing import Screen
from tests.support.servers import MANAGE_PY, Server, wait_until
from tests.support.visitors import Visitor

WITH_PROBES = {"DJANGO_SETTINGS_MODULE": "tests.support.in_server.probe_settings"}


@pytest.fixture
def probed(site):
    """A server of the test's own, not yet started."""
    return site(**WITH_PROBES)


@pytest.fixture(scope="module")
def running(server_folder, migrated_database, tmp_path_factory):
    """One server for the tests that neither start nor stop it."""
    database = shutil.copy(migrated_database, tmp_path_factory.mktemp("running"))
    with Server(server_folder, DATABASE_URL=f"sqlite:///{database}", **WITH_PROBES) as server:
        yield server


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_requests_and_their_streams_run_on_a_few_lasting_threads(running):
    with ThreadPoolExecutor(20) as clients:
        replies = list(clients.map(running.get, ["/probe/inside/"] * 60))
    threads = {json.loads(reply.body)["thread"] for reply in replies}
    assert threads <= {f"pages_{number}" for number in range(POOL_SIZES["pages"])}

    streamed = running.get("/probe/stream/")
    assert streamed.body.startswith(b"pages_")
    assert "kept=yes" in streamed.headers["Set-Cookie"]


def test_a_socket_is_closed_with_its_reason_and_can_then_be_sent_to_harmlessly(running, tmp_path):
    address = f"ws://{running.host}:{running.port}/probe/close_early/?{tmp_path}/unharmed"
    with connect(address, proxy=None) as client, pytest.raises(ConnectionClosed) as closed:
        client.recv(30)
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4000, "Try again at noon.")
    wait_until((tmp_path / "unharmed").exists)


def test_a_frame_over_the_limit_is_answered_with_its_close_code(running):
    address = f"ws://{running.host}:{running.port}/probe/echo/"
    for size in (4097, 300_000):
        with connect(address, proxy=None) as client:
            client.send("x" * 4096)
            assert client.recv(30) == "x" * 4096
            client.send("x" * size)
            with pytest.raises(ConnectionClosed) as closed:
                client.recv(30)
        assert closed.value.rcvd.code == 1009


def test_a_socket_that_is_never_read_is_dropped(running, tmp_path):
    address = f"ws://{running.host}:{running.port}/probe/flood/?{tmp_path}/dropped"
    with connect(address, proxy=None, max_queue=1, close_timeout=0):
        wait_until((tmp_path / "dropped").exists)


def test_no_kind_of_request_waits_behind_another(running, tmp_path):
    """Posts are held until a file appears, as a slow hash or a locked database would hold them."""
    visitor = Visitor(running)

    def fill(pool, path, threads):
        gate = tmp_path / path.replace("/", "-")
        gate.mkdir()
        held = [pool.submit(visitor.post, f"{path}?gate={gate}") for _ in range(16)]
        wait_until(lambda: len(list(gate.iterdir())) == threads)
        return held

    with ThreadPoolExecutor(32) as pool:
        try:
            held = fill(pool, "/accounts/probe/", POOL_SIZES["passwords"])
            assert Screen(visitor, "/classic/").move().status_code == 200
            held += fill(pool, "/probe/held/", POOL_SIZES["posts"])
            assert [running.get(path).status for path in ("/", "/healthz")] == [200, 200]
            assert Screen(visitor, "/classic/").move().status_code == 200
            assert not any(post.done() for post in held)
        finally:
            (tmp_path / "open").touch()
    assert {post.result().status_code for post in held} == {200}


@pytest.mark.sweep
def test_a_low_limit_on_open_files_is_raised(probed):
    probed.program = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *MANAGE_PY]
    assert json.loads(probed.start().get("/probe/inside/").body)["open_files"] > 256


@pytest.mark.sweep
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_finishes_the_requests_under_way_and_waits_for_nothing_else(probed, tmp_path, how):
    # A shell script starts a background job with SIGINT ignored.
    probed.program = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *MANAGE_PY]
    probed.start().get("/probe/search/")
    children = psutil.Process(probed.process.pid).children()
    with socket.create_connection((probed.host, probed.port)) as idle, ThreadPoolExecutor() as pool:
        idle.sendall(b"GET / HTTP/1.1\r\n")
        reply = pool.submit(probed.get, f"/probe/slow/?begun={tmp_path}/begun")
        wait_until((tmp_path / "begun").exists)
        probed.stop(how)
        assert reply.result().body == b"finished"

    assert probed.process.returncode == 0
    wait_until(lambda: children and all(map(has_ended, children)))
    assert len(probed.log.read_text().splitlines()) == 1, probed.log.read_text()


@pytest.mark.sweep
def test_workers_end_with_a_killed_server(probed):
    worker = psutil.Process(int(probed.start().get("/probe/search/").body))
    probed.stop(signal.SIGKILL)
    wait_until(lambda: has_ended(worker))
