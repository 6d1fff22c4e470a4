import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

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
