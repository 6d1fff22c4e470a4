"""Locks that stop servers from sharing a database unless they can work together.

A server without Redis has its database to itself; servers with Redis share it, if they have the
same secret key. The locks belong to an open file or connection, so they end with a killed process.
"""

import asyncio
import fcntl
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connections

from config.setup import disk
from config.setup.environment import SetupError
from config.setup.storage import key_fingerprint

logger = logging.getLogger(__name__)

_RELEASE_WAIT = 3  # seconds for a killed server's locks to be released
_STARTING, _SERVING, _KEYS = range(0x711EDEC0, 0x711EDEC3)  # classes of advisory lock


class DatabaseLock(ABC):
    def __init__(self, *, shared: bool) -> None:
        self._shared = shared
        self._fingerprint = key_fingerprint(settings.SECRET_KEY)

    @contextmanager
    def starting(self) -> Iterator[None]:
        """Lock the database until `close`. Other servers start only after the block."""
        with self._one_start_at_a_time():
            deadline = time.monotonic() + _RELEASE_WAIT
            while conflict := self._conflict():
                if time.monotonic() > deadline:
                    self.close()
                    raise SetupError(conflict)
                time.sleep(0.1)
            yield

    async def keep(self) -> None:  # noqa: B027
        """Take the lock again whenever it is lost. That happens only when PostgreSQL restarts."""

    def _conflict(self) -> str | None:
        if not self.take():
            return (
                "another server is using this database. "
                "Stop it, or give every server the same REDIS_URL to run several."
            )
        if self._has_other_key():
            return (
                "another server uses this database with a different secret key. "
                "Give every server the same TILEDECK_SECRET_KEY."
            )
        return None

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _one_start_at_a_time(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def take(self) -> bool:
        """Try to take the lock without waiting, and return whether that worked."""

    @abstractmethod
    def _has_other_key(self) -> bool: ...


class _FileLock(DatabaseLock):
    """Locks a file beside the database, and writes the secret key's fingerprint in that file."""

    def __init__(self, database: Path, *, shared: bool) -> None:
        super().__init__(shared=shared)
        self._database = database
        self._file = Path(f"{database}.serving").open("a+")  # noqa: SIM115

    def close(self) -> None:
        self._file.close()

    def _one_start_at_a_time(self) -> AbstractContextManager[None]:
        return disk.locked(Path(f"{self._database}.starting"))

    def take(self) -> bool:
        if is_first := self._lock(fcntl.LOCK_EX):
            self._file.truncate(0)
            print(self._fingerprint, file=self._file, flush=True)
        return self._lock(fcntl.LOCK_SH) if self._shared else is_first

    def _has_other_key(self) -> bool:
        self._file.seek(0)
        return self._file.read().strip() != str(self._fingerprint)

    def _lock(self, kind: int) -> bool:
        with suppress(BlockingIOError):
            fcntl.flock(self._file, kind | fcntl.LOCK_NB)
            return True
        return False


class _AdvisoryLock(DatabaseLock):
    """The locks are PostgreSQL's, on a connection outside the pool."""

    def __init__(self, database: Any, *, shared: bool) -> None:
        super().__init__(shared=shared)
        self._database = database
        self._parameters = database.get_connection_params()
        self._connect()

    async def keep(self) -> None:
        from config.overrides.postgresql.base import is_disconnected

        while True:
            await asyncio.sleep(1)
            if is_disconnected(self._connection):
                with suppress(DatabaseError):
                    await asyncio.to_thread(self._renew)

    def close(self) -> None:
        self._connection.close()

    def _renew(self) -> None:
        self.close()
        self._connect()
        if conflict := self._conflict():
            logger.error("Since the database came back, %s", conflict)
            self.close()  # `keep` tries again.

    def _connect(self) -> None:
        with self._database.wrap_database_errors:
            self._connection = self._database.Database.connect(**self._parameters, autocommit=True)

    @contextmanager
    def _one_start_at_a_time(self) -> Iterator[None]:
        self._query("SELECT pg_advisory_lock(%s, 0)", _STARTING)
        yield
        self._query("SELECT pg_advisory_unlock(%s, 0)", _STARTING)

    def take(self) -> bool:
        function = "pg_try_advisory_lock_shared" if self._shared else "pg_try_advisory_lock"
        self._query("SELECT pg_advisory_lock_shared(%s, %s)", _KEYS, self._fingerprint)
        return bool(self._query(f"SELECT {function}(%s, 0)", _SERVING))

    def _has_other_key(self) -> bool:
        query = """
            SELECT count(*) FROM pg_locks JOIN pg_database ON database = pg_database.oid
            WHERE datname = current_database() AND locktype = 'advisory'
            AND classid = %s AND objid <> %s
        """
        return bool(self._query(query, _KEYS, self._fingerprint))

    def _query(self, query: str, *values: int) -> object:
        with self._database.wrap_database_errors:
            return self._connection.execute(query, values).fetchone()[0]


def lock_on_served_file(database: Path) -> DatabaseLock | None:
    """None for a file that no server has used, such as a backup, which needs no lock file."""
    database = database.resolve()
    return _FileLock(database, shared=False) if Path(f"{database}.serving").exists() else None


def lock_on_database(*, shared: bool) -> DatabaseLock:
    database = connections["default"]
    if database.vendor == "sqlite":
        return _FileLock(Path(database.settings_dict["NAME"]).resolve(), shared=shared)
    return _AdvisoryLock(database, shared=shared)
