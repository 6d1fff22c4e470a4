from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import ConnectionHandler

from config.setup import storage


@pytest.fixture
def open_file(tmp_path, django_db_blocker):
    with django_db_blocker.unblock():
        yield lambda: ConnectionHandler({"default": {}, "file": storage.sqlite(tmp_path / "file")})


def test_writers_that_read_first_wait_for_each_other(open_file):
    connections = open_file()
    with connections["file"].cursor() as cursor:
        cursor.execute("CREATE TABLE tally AS SELECT 0 AS n")

    def count(times):
        connection = connections["file"]
        for _ in range(times):
            connection.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
            with connection.cursor() as cursor:
                [n] = cursor.execute("SELECT n FROM tally").fetchone()
                cursor.execute("UPDATE tally SET n = %s", [n + 1])
            connection.commit()
            connection.set_autocommit(True)
        connection.close()

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(count, [50] * 8))
    with connections["file"].cursor() as cursor:
        assert cursor.execute("SELECT n FROM tally").fetchone() == (400,)
    connections.close_all()


@pytest.mark.parametrize(("value", "level"), [("", 2), ("true", 2), ("false", 1)])
def test_commits_wait_for_the_disk_unless_told_not_to(open_file, monkeypatch, value, level):
    monkeypatch.setenv("TILEDECK_SYNC_WRITES", value)
    connection = open_file()["file"]
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (level,)
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    connection.close()
