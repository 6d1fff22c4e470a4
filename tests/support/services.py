"""Throw-away PostgreSQL and Redis servers on free loopback ports.

`python -m tests.support.services COMMAND…` runs a command with DATABASE_URL set to such a
PostgreSQL.
"""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.ports import free_port
from tests.support.servers import missing, wait_until


def program(name, *folders):
    """The path of a program that is on PATH or in one of the folders."""
    path = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    return shutil.which(name, path=path) or missing(name)


class Service:
    """A server in a temporary folder, which runs inside a `with` block."""

    user = None
    stop_signal = signal.SIGTERM

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="tiledeck-service-"))
        self.port = free_port()
        self.prepare()
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("w") as file:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=file, stderr=file
            )
        wait_until(lambda: self.process.poll() is not None or self.answers(), seconds=120)
        assert self.process.poll() is None, log.read_text()
        return self

    def stop(self, how=None):
        self.process.send_signal(how or self.stop_signal)
        self.process.wait(120)

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class PostgreSQL(Service):
    stop_signal = signal.SIGINT
    _numbers = itertools.count()

    def __init__(self):
        # Debian keeps the server's programs off PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(program("initdb", *debian)).resolve().parent
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.user = pwd.getpwnam("nobody").pw_uid

    def url(self, database="postgres"):
        return f"postgres://tiledeck@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=tiledeck", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        command = [self._programs / "initdb", *options, "--no-sync", "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        # With fsync off, commits survive the server's crash, though not the machine's.
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", "fsync=off"]
        options += ["-c", "max_connections=500"]  # Parallel workers each have a pool and a server.
        return [self._programs / "postgres", "-D", "data", *options]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False


class Redis(Service):
    def __init__(self):
        self._program = program("redis-server")

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url()) as client:
            return client.ping()
        return False


@pytest.fixture(scope="session")
def _postgresql():
    with PostgreSQL() as service:
        yield service


@pytest.fixture
def postgresql(_postgresql):
    """A running PostgreSQL, which the test may stop."""
    yield _postgresql
    if _postgresql.process.poll() is not None:
        _postgresql.start()


@pytest.fixture
def redis_server():
    with Redis() as service:
        yield service


def _main(command):
    try:
        database = PostgreSQL()
    except pytest.skip.Exception as skip:
        print("The tests on PostgreSQL:", skip.msg)
        return 0
    with database:
        return subprocess.call(command, env=os.environ | {"DATABASE_URL": database.url("tiledeck")})


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
