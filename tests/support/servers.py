"""Real `tiledeck serve` processes on loopback."""

import itertools
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

import pytest
from django.db import connection

from tests.support import forks
from tests.support.ports import free_port

ROOT = Path(__file__).parents[2]
MANAGE_PY = [sys.executable, ROOT / "manage.py"]

_SITE_VARIABLES = ("TILEDECK_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
_log_numbers = itertools.count()


def missing(what):
    """Skip a test because a program isn't installed. In CI, fail it."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI needs {what}.")
    pytest.skip(f"Skipped for want of {what}.")


def wait_until(condition, seconds=30):
    """Call `condition` until it returns a true value, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not true after {seconds} s."
        time.sleep(0.02)
    return value


def url_of_test_database():
    db = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{db['NAME']}"
    login = f"{quote(db['USER'])}:{quote(db['PASSWORD'])}"
    return f"postgres://{login}@{quote(db['HOST'], safe='')}:{db['PORT'] or 5432}/{db['NAME']}"


class Server:
    """A site, and its server once started. As a `with` block, it runs inside the block.

    Its processes are forked, which is quicker (see forks.py). Set `program` to a command, such
    as MANAGE_PY, to start them as a host would.
    """

    program: list[object] | None = None

    def __init__(self, folder, **environment):
        self.log = Path(folder) / f"server-{next(_log_numbers)}.log"
        self.host = "127.0.0.1"
        self.port = free_port()
        self.before_launch = None
        inherited = (name for name in os.environ if not name.startswith(_SITE_VARIABLES))
        self.environment = {
            **{name: os.environ[name] for name in inherited},
            "DJANGO_SETTINGS_MODULE": "tests.support.in_server.settings",
            "TILEDECK_DATA_DIR": str(folder),
            "TILEDECK_LIMIT_FACTOR": "1000",
            **environment,
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    def start(self):
        """After a stop, it starts on the same port."""
        return self.launch().wait()

    def launch(self):
        """Start without waiting for the server to be ready."""
        if self.before_launch:
            self.before_launch()
        self.process = self._spawn(["serve", "--host", self.host, "--port", self.port], self.log)
        return self

    def wait(self):
        self.port = wait_until(self._announced_port, seconds=180)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        wait_until(lambda: self.process.poll() is not None, seconds=60)

    def refusal(self):
        """The one line with which the server declines to start."""
        self.launch()
        try:
            wait_until(lambda: self.process.poll() is not None or "is at" in self._said(), 180)
        finally:
            self.stop()
        lines = self._said().splitlines()
        assert (self.process.returncode, len(lines)) == (1, 1), self._said()
        return lines[0]

    def run(self, *arguments, status=0):
        """Run a `tiledeck` command on this site and return what it printed."""
        with tempfile.NamedTemporaryFile("r") as output:
            process = self._spawn(arguments, Path(output.name))
            try:
                wait_until(lambda: process.poll() is not None, seconds=300)
            finally:
                process.send_signal(signal.SIGKILL)
            said = output.read().strip()
        assert process.returncode == status, said
        return said

    def get(self, path, **headers):
        """A response with its `body` read. Redirects are not followed."""
        with closing(HTTPConnection(self.host, self.port, timeout=60)) as http:
            http.request("GET", path, headers={n.replace("_", "-"): v for n, v in headers.items()})
            response = http.getresponse()
            response.body = response.read()
        return response

    def wait_until_idle(self):
        """Wait until it has answered every request, and dealt with the close of every socket."""
        wait_until(lambda: self.get("/probe/activity/").body == b"0")

    def assert_no_traceback(self):
        assert "Traceback" not in self._said(), self._said()

    def _spawn(self, arguments, output):
        arguments, folder = list(map(str, arguments)), self.log.parent
        with output.open("w") as file:
            if self.program is None:
                return forks.Process(arguments, self.environment, folder, output)
            command = [*self.program, *arguments]
            return subprocess.Popen(
                command, env=self.environment, cwd=folder, stdout=file, stderr=file
            )

    def _said(self):
        return self.log.read_text()

    def _announced_port(self):
        assert self.process.poll() is None, self._said()
        found = re.search(r"is at http://\S+:(\d+)/", self._said())
        return found and int(found[1])
