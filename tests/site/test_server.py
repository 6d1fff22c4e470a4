"""`tiledeck serve` as a process: its threads, its files and its end."""

import json
import resource
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from config.overrides.handler import THREADS
from tests.servers import wait_until

pytestmark = pytest.mark.own_site


@pytest.fixture
def probed(site):
    return site(DJANGO_SETTINGS_MODULE="tests.site.probe_settings")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_requests_and_their_streams_run_on_a_few_lasting_threads(probed):
    probed.start()
    with ThreadPoolExecutor(20) as clients:
        replies = list(clients.map(probed.get, ["/probe/inside/"] * 60))
    threads = {json.loads(reply.body)["thread"] for reply in replies}
    assert threads <= {f"request_{number}" for number in range(THREADS)}

    streamed = probed.get("/probe/stream/")
    assert streamed.body.startswith(b"request_")
    assert "kept=yes" in streamed.headers["Set-Cookie"]


def test_a_socket_is_closed_with_its_reason_and_can_then_be_sent_to_harmlessly(probed, tmp_path):
    address = f"ws://{probed.host}:{probed.start().port}/probe/farewell/?{tmp_path}/unharmed"
    with connect(address, proxy=None) as client, pytest.raises(ConnectionClosed) as closed:
        client.recv(30)
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4000, "Try again at noon.")
    wait_until((tmp_path / "unharmed").exists)


def test_a_message_leaves_without_waiting_for_other_work(probed, tmp_path):
    address = f"ws://{probed.host}:{probed.start().port}/probe/busy/?{tmp_path}/heard"
    with connect(address, proxy=None, open_timeout=30) as client:
        assert client.recv(30) == "Before the work"
        (tmp_path / "heard").touch()


def test_a_low_limit_on_open_files_is_raised(probed):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        probed.launch()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert json.loads(probed.wait().get("/probe/inside/").body)["open_files"] > 256


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_polite_stop_answers_the_requests_in_hand_and_waits_for_nothing_else(
    probed, tmp_path, how
):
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


def test_workers_end_with_a_killed_server(probed):
    worker = psutil.Process(int(probed.start().get("/probe/search/").body))
    probed.stop(signal.SIGKILL)
    wait_until(lambda: has_ended(worker))
