"""The pool, through a restart of its server."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psycopg
import pytest
from django.db import ConnectionHandler, OperationalError

from config.setup import storage

pytestmark = pytest.mark.slow


@pytest.fixture
def pooled(postgresql, monkeypatch, tmp_path, django_db_blocker):
    """Connections to a new database, whose pool already holds five."""
    monkeypatch.setenv("DATABASE_URL", postgresql.new_database())
    connections = ConnectionHandler({"default": {}, "pooled": storage.database(tmp_path)})
    everyone = Barrier(5)

    def hold(_):
        connections["pooled"].ensure_connection()
        everyone.wait(60)
        connections["pooled"].close()

    with django_db_blocker.unblock():
        with ThreadPoolExecutor(5) as threads:
            list(threads.map(hold, range(5)))
        yield connections["pooled"]
        connections["pooled"].close()
        connections["pooled"].close_pool()


def ask(connection):
    try:
        with connection.cursor() as cursor:
            return cursor.execute("SELECT pg_backend_pid()").fetchone()[0]
    finally:
        connection.close()


def test_connections_are_reused(pooled):
    assert len({ask(pooled) for _ in range(30)}) <= 6


def test_the_first_query_after_a_restart_works(pooled, postgresql):
    postgresql.stop()
    postgresql.start()
    assert ask(pooled)


def test_a_server_that_is_down_is_an_error_and_not_a_wait(pooled, postgresql):
    pooled.ensure_connection()
    postgresql.stop()
    with pytest.raises(OperationalError):
        ask(pooled)
    for _ in range(3):
        with pytest.raises(OperationalError, match="refused"):
            ask(pooled)
    postgresql.start()
    assert ask(pooled)


@pytest.mark.parametrize(("servers", "ours"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_commits_wait_for_the_disk_whatever_the_server_says(pooled, postgresql, servers, ours):
    name = pooled.settings_dict["NAME"]
    with psycopg.connect(postgresql.url(), autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} SET synchronous_commit = {servers}")
    pooled.close_pool()
    with pooled.cursor() as cursor:
        assert cursor.execute("SHOW synchronous_commit").fetchone() == (ours,)
