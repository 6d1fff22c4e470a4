"""A network line to the test's server that can go dead, as a phone's does in a tunnel."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Line(socketserver.ThreadingTCPServer):
    """While `is_dead`, it drops every byte in both directions, and passes on no close."""

    daemon_threads = True

    def __init__(self, server_url):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.is_dead = False
        self.ends = []
        self._server_port = urlsplit(server_url).port

    def process_request_thread(self, near, address):
        far = socket.create_connection(("127.0.0.1", self._server_port))
        self.ends += [near, far]
        threading.Thread(target=self._carry, args=(far, near), daemon=True).start()
        self._carry(near, far)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.is_dead:
                    sink.sendall(data)
            if not self.is_dead:
                sink.shutdown(socket.SHUT_WR)


@contextmanager
def line_to(server):
    with Line(server.url) as line:
        threading.Thread(target=line.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield line
        finally:
            line.shutdown()
            for end in line.ends:
                with end, suppress(OSError):
                    end.shutdown(socket.SHUT_RDWR)
