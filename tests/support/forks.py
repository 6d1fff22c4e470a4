"""Starts `tiledeck` commands by forking a process that has already imported the libraries.

Importing Django and Twisted is half the work of a start, and the tests start hundreds of servers
and commands. The forking process is in_server/fork_server.py.
"""

import atexit
import json
import os
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

_one_request_at_a_time = threading.Lock()


class Process:
    """A running command, with the parts of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments, environment, folder, output):
        self.returncode = None
        self.pid = _ask("start", arguments, environment, str(folder), str(output))

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask("poll", self.pid)
        return self.returncode

    def send_signal(self, signal):
        if self.poll() is None:
            os.kill(self.pid, signal)


def _ask(*request):
    with _one_request_at_a_time:
        server = _fork_server()
        print(json.dumps(request), file=server.stdin, flush=True)
        return json.loads(server.stdout.readline())


@cache
def _fork_server():
    server = subprocess.Popen(
        [sys.executable, "-m", "tests.support.in_server.fork_server"],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(server.communicate)
    return server
