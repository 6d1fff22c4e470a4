"""/healthz: 200 while the database takes writes and Redis answers, else 503."""

import logging
import shutil
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

from django.core.cache import cache
from django.db import OperationalError, connection, transaction
from django.http import HttpRequest, HttpResponse

from config.setup.storage import LOCK_WAIT

logger = logging.getLogger(__name__)

HEALTH_PATHS = ("/healthz", "/healthz/")

_LOCK_WAIT_MS = 100
_LEAST_FREE_BYTES = 1024 * 1024


class HealthMiddleware:
    """It comes before the checks of host and HTTPS, which a load balancer's request would fail."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        self._locked_since: float | None = None

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info not in HEALTH_PATHS:
            return self._get_response(request)
        faults = ""
        for part, check in [("database", self._check_database), ("channel layer", _check_redis)]:
            try:
                check()
            except Exception as error:
                logger.error("The %s failed its health check: %r", part, error)
                faults += f"{part}: down\n"
        status, text = (503, faults) if faults else (200, "ok\n")
        return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})

    def _check_database(self) -> None:
        """A locked database counts as down only once a move would have given up waiting."""
        try:
            (_write_to_sqlite if connection.vendor == "sqlite" else _write_to_postgresql)()
        except OperationalError as error:
            if not _is_lock(error.__cause__):
                raise
            self._locked_since = self._locked_since or time.monotonic()
            if time.monotonic() - self._locked_since > LOCK_WAIT:
                raise
        else:
            self._locked_since = None


def _write_to_sqlite() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        [usual_wait] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")
        try:
            # This writes a page and changes nothing. SQLite would skip an UPDATE with no effect.
            cursor.execute("PRAGMA user_version = 0")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_wait}")
    # On a full disk one page can still fit in the log, where a move's several pages don't.
    if shutil.disk_usage(Path(connection.settings_dict["NAME"]).parent).free < _LEAST_FREE_BYTES:
        raise OSError("the disk is full")


def _write_to_postgresql() -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"SET LOCAL lock_timeout = {_LOCK_WAIT_MS}")
        cursor.execute("UPDATE django_migrations SET name = name WHERE id = 1")


def _is_lock(error: BaseException | None) -> bool:
    if isinstance(error, sqlite3.Error):
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return getattr(error, "sqlstate", None) == "55P03"  # lock_not_available


def _check_redis() -> None:
    """The cache and the channel layer use the same Redis, so one write checks both."""
    cache.set("health", True)
