import socket
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import MagicMock

import pytest
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from config.overrides.request_limits import LimitedFactory

MEGABYTE = 1024 * 1024
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def post(server, size, *, chunked):
    """Send the whole body before reading a byte of the reply, as simple clients do."""
    body = b"theme=dark&x=".ljust(size, b"x")
    pieces = (body[start : start + 50_000] for start in range(0, size, 50_000))
    with closing(HTTPConnection(server.host, server.port, timeout=30)) as http:
        http.request("POST", "/theme/", pieces if chunked else body, FORM)
        response = http.getresponse()
        return response.status, response.read()


def exchange(server, headers, body=b""):
    """Everything that the server says before it closes, to a request that is never finished."""
    with socket.create_connection((server.host, server.port), timeout=30) as connection:
        connection.sendall(b"POST /theme/ HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n" % headers)
        connection.sendall(body)
        return connection.makefile("rb").read()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_megabyte_is_the_most(server, chunked):
    assert post(server, MEGABYTE, chunked=chunked)[0] == 302
    for size in (MEGABYTE + 1, 8 * MEGABYTE):
        assert post(server, size, chunked=chunked) == (413, b"A request can be 1 MB at most.\n")


@pytest.mark.parametrize("expect", [b"", b"\r\nExpect: 100-continue"])
def test_a_declared_size_is_refused_before_any_of_the_body(server, expect):
    reply = exchange(server, b"Content-Length: 100000000" + expect)
    assert reply.startswith(b"HTTP/1.1 413 ")
    assert reply.count(b"HTTP/1.1") == 1


def test_a_chunk_is_refused_before_its_end(server):
    reply = exchange(server, b"Transfer-Encoding: chunked", b"10000000\r\n" + bytes(MEGABYTE + 1))
    assert reply.startswith(b"HTTP/1.1 413 ")


def test_the_limit_is_for_a_request_and_not_for_its_connection(server):
    with closing(HTTPConnection(server.host, server.port, timeout=30)) as http:
        for _ in range(3):
            http.request("POST", "/theme/", b"theme=dark&x=".ljust(MEGABYTE, b"x"), FORM)
            with http.getresponse() as response:
                assert (response.status, response.read()) == (302, b"")


@pytest.mark.parametrize(
    "headers",
    [
        b"Cookie: " + b"x" * 16_500,
        b"Cookie: " + b"x" * 500_000,
        b"\r\n".join([b"Cookie: " + b"x" * 1000] * 300),
        b"\r\n".join([b"A: b"] * 600),
        b"No colon\r\nContent-Length: 0",
        b"Content-Length: many",
    ],
    ids=["long", "very long", "long together", "many", "no colon", "no number"],
)
def test_bad_headers_get_one_reply_that_arrives(server, headers):
    reply = exchange(server, headers, bytes(100_000))
    assert reply.startswith(b"HTTP/1.1 400 ")
    assert reply.count(b"HTTP/1.1") == 1


@pytest.fixture
def connection():
    """A connection on a clock of the test's own, whose requests reach no application."""
    factory = LimitedFactory(
        MagicMock(request_buffer_size=8192, proxy_forwarded_address_header=None)
    )
    factory.reactor = Clock()
    channel = factory.buildProtocol(None)
    channel.makeConnection(StringTransport())
    channel.transport.loseWriteConnection = lambda: None
    channel.wait = factory.reactor.advance
    return channel


@pytest.mark.parametrize(
    ("start", "more"),
    [
        (b"GET /", b"x"),
        (b"GET / HTTP/1.1\r\n", b"A: b\r\n"),
        (b"POST / HTTP/1.1\r\nContent-Length: 100\r\n\r\n", b"x"),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", b"1\r\nx\r\n"),
    ],
)
def test_a_request_that_trickles_in_has_thirty_seconds(connection, start, more):
    connection.wait(50)
    connection.dataReceived(start)
    connection.wait(20)
    connection.dataReceived(more)
    assert connection.transport.value() == b""
    connection.wait(10)
    assert connection.transport.value().startswith(b"HTTP/1.1 408 ")
    connection.wait(3)
    assert connection.transport.disconnected


def test_the_deadline_is_not_for_the_reply_or_the_next_request(connection):
    for _ in range(2):
        connection.dataReceived(b"GET / HTTP/1.1\r\n")
        connection.wait(25)
        connection.dataReceived(b"\r\n")
        connection.wait(100)
        connection.requests[0].finish()
    assert connection.transport.value().count(b"HTTP/1.1 200 ") == 2
    assert not connection.transport.disconnecting


@pytest.mark.parametrize("header", [b"", b"Connection: close\r\n"])
def test_a_client_that_never_reads_its_reply_is_dropped(connection, header):
    connection.dataReceived(b"GET / HTTP/1.1\r\n%s\r\n" % header)
    connection.requests[0].finish()
    connection.transport.unregisterProducer = lambda: None
    connection.wait(60)
    connection.wait(15)
    assert connection.transport.disconnected
