"""Real `tiledeck serve` processes on loopback."""

import itertools
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

import pytest
from django.db import connection

ROOT = Path(__file__).parents[2]

_OURS = ("TILEDECK_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
_numbers = itertools.count()


def missing(what):
    """Skip for want of a program, visibly. In CI that is a failure."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI needs {what}.")
    pytest.skip(f"Skipped for want of {what}.")


def wait_until(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not true after {seconds} s."
        time.sleep(0.05)
    return value


def url_of_test_database():
    db = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{db['NAME']}"
    login = f"{quote(db['USER'])}:{quote(db['PASSWORD'])}"
    return f"postgres://{login}@{quote(db['HOST'], safe='')}:{db['PORT'] or 5432}/{db['NAME']}"


class Server:
    """A site, and its server once started. As a `with` block, it runs inside the block."""

    def __init__(self, folder, **environment):
        self.log = Path(folder) / f"server-{next(_numbers)}.log"
        self.host = "127.0.0.1"
        self.port = 0
        self.before_launch = None
        self.program = [sys.executable, ROOT / "manage.py"]
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(_OURS)},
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
        """Start on a free port, or after a stop on the same one."""
        return self.launch().wait()

    def launch(self):
        if self.before_launch:
            self.before_launch()
        command = [*self.program, "serve", "--host", self.host, "--port", str(self.port)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.log.parent, stdout=log, stderr=log
            )
        return self

    def wait(self):
        self.port = wait_until(self._announced_port, seconds=180)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(60)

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
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.environment,
            cwd=self.log.parent,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return (done.stdout + done.stderr).strip()

    def get(self, path, **headers):
        """A response with its `body` read. Redirects are not followed."""
        with closing(HTTPConnection(self.host, self.port, timeout=60)) as http:
            http.request("GET", path, headers={n.replace("_", "-"): v for n, v in headers.items()})
            response = http.getresponse()
            response.body = response.read()
        return response

    def assert_no_traceback(self):
        assert "Traceback" not in self._said(), self._said()

    def _said(self):
        return self.log.read_text()

    def _announced_port(self):
        assert self.process.poll() is None, self._said()
        found = re.search(r"is at http://\S+:(\d+)/", self._said())
        return found and int(found[1])
