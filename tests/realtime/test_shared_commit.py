import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from games.realtime import shared_commit
from games.realtime.shared_commit import SharedCommit
from tests.support.servers import wait_until

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite shares commits.")


@pytest.fixture
def shared(django_db_blocker, monkeypatch):
    monkeypatch.setattr(shared_commit, "_LONGEST_TRANSACTION_SECONDS", 60)
    with django_db_blocker.unblock():
        yield SharedCommit()


@pytest.fixture(autouse=True)
def table(shared, tmp_path, monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / "file")
    columns = "n PRIMARY KEY, parent REFERENCES numbers DEFERRABLE INITIALLY DEFERRED"
    shared.moves.submit(execute, f"CREATE TABLE numbers ({columns})").result()
    yield
    shared.moves.submit(lambda: connection.close()).result()


def execute(sql, *values):
    with connection.cursor() as cursor:
        cursor.execute(sql, values)


def insert(number, parent=None):
    execute("INSERT INTO numbers VALUES (%s, %s)", number, parent)
    return number


def stored():
    """What any other connection can read."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        return [number for [number] in other.execute("SELECT n FROM numbers ORDER BY rowid")]


@contextmanager
def kept_waiting(shared):
    """The writes that the block submits all wait until it ends."""
    started, release = threading.Event(), threading.Event()
    shared.moves.submit(lambda: (started.set(), release.wait()))
    started.wait()
    try:
        yield
    finally:
        release.set()


def together(shared, *works):
    with kept_waiting(shared):
        futures = [shared.moves.submit(work) for work in works]
    return [future.exception() or future.result() for future in futures]


def test_nobody_hears_of_waiting_writes_until_their_one_commit(shared):
    heard = []

    def write(number):
        transaction.on_commit(lambda: heard.append(("news", stored())))
        insert(number)
        return stored(), list(heard)

    with kept_waiting(shared):
        futures = [shared.moves.submit(write, number) for number in (1, 2, 3)]
        futures[0].add_done_callback(lambda _: heard.append(("reply", stored())))
    assert [future.result() for future in futures] == [([], [])] * 3
    assert heard == [("news", [1, 2, 3])] * 3 + [("reply", [1, 2, 3])]


def refused_halfway():
    with transaction.atomic():
        insert(9)
        raise LookupError


def marks_for_rollback():
    with transaction.mark_for_rollback_on_error():  # As a model's `save` does.
        insert(1)


def ends_the_transaction():
    execute("INSERT OR ROLLBACK INTO numbers VALUES (1, NULL)")  # As a full disk may.


def loses_the_connection():
    connection.close()
    raise OperationalError


@pytest.mark.parametrize(
    ("failing", "error"),
    [
        (refused_halfway, LookupError),
        (marks_for_rollback, IntegrityError),
        (ends_the_transaction, IntegrityError),
        (loses_the_connection, OperationalError),
        (lambda: insert(9, parent=404), IntegrityError),  # This fails only at the commit.
    ],
)
def test_a_failing_write_harms_no_other(shared, failing, error):
    news = []

    def write(number):
        insert(number)
        transaction.on_commit(lambda: news.append(number))
        return number

    first, failure, last = together(shared, lambda: write(1), failing, lambda: write(2))
    assert isinstance(failure, error)
    assert [first, last] == stored() == news == [1, 2]


def test_a_write_keeps_what_it_saved_before_it_was_refused(shared):
    together(shared, lambda: (insert(1), refused_halfway()), lambda: insert(2))
    assert stored() == [1, 2]


def test_failed_commits_confirm_nothing(shared):
    news = []

    def refuse_commits(action, what, *_):
        return sqlite3.SQLITE_DENY if what == "COMMIT" else sqlite3.SQLITE_OK

    @transaction.atomic
    def write():
        connection.connection.set_authorizer(refuse_commits)
        transaction.on_commit(lambda: news.append("saved"))
        execute("INSERT INTO numbers VALUES (NULL, NULL)")

    assert [str(error) for error in together(shared, write, write)] == ["not authorized"] * 2
    assert stored() == news == []


def test_an_error_after_the_commit_repeats_no_write(shared, caplog):
    def write():
        transaction.on_commit(lambda: 1 / 0)
        return insert(1)

    assert together(shared, write, lambda: insert(2)) == stored() == [1, 2]
    assert "ZeroDivisionError" in caplog.text


def test_actions_go_before_moves_and_a_cancelled_write_is_left_out(shared):
    with kept_waiting(shared):
        shared.moves.submit(insert, 1)
        shared.moves.submit(insert, 2).cancel()
        last = shared.moves.submit(insert, 3)
        shared.actions.submit(insert, 4)
    last.result()
    assert stored() == [4, 1, 3]


def test_a_transaction_ends_when_its_time_is_up(shared, monkeypatch):
    monkeypatch.setattr(shared_commit, "_LONGEST_TRANSACTION_SECONDS", 0)
    assert together(shared, lambda: insert(1), stored) == [1, [1]]


def test_another_thread_that_waits_for_the_lock_goes_before_the_next_write(shared, monkeypatch):
    monkeypatch.setattr(shared_commit, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(shared_commit, "_LONGEST_GIVING_WAY_SECONDS", 60)

    def write():
        other.submit(insert, 2)
        wait_until(lambda: shared_commit._threads_wanting_lock)
        insert(1)

    with ThreadPoolExecutor(1) as other:
        other.submit(execute, "SELECT 1").result()
        together(shared, write, lambda: insert(3))
        other.submit(lambda: connection.close())
    assert stored() == [1, 2, 3]
