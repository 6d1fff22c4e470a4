"""Real `tiledeck serve` processes on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote

import pytest
from django.db import connection

ROOT = Path(__file__).parent.parent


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
    def __init__(self, folder, **environment):
        self.log = Path(folder) / f"server-{id(self)}.log"
        self.port = 0
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "tests.server_settings",
            "TILEDECK_DATA_DIR": str(folder),
            "TILEDECK_LIMIT_FACTOR": "1000",
            **environment,
        }
        del self.environment["DJANGO_ALLOW_ASYNC_UNSAFE"]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start on a free port, or after a stop on the same one."""
        command = [sys.executable, ROOT / "manage.py", "serve", "--port", str(self.port)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        self.port = wait_until(self._announced_port, seconds=180)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(60)

    def _announced_port(self):
        assert self.process.poll() is None, self.log.read_text()
        found = re.search(r"is at http://127.0.0.1:(\d+)/", self.log.read_text())
        return found and int(found[1])
