"""A backup is a SQLite database with one more table, for the secret keys, and then a checksum.

SQLite ignores whatever follows a database's last page, so any SQLite tool can open the file.
The backups of release 1.1.0 have neither the table nor the checksum.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from django.db import DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from config.server import schema
from config.setup.environment import SetupError, one_line

_ALIAS = "backup"
_KEYS_TABLE = "backup_keys"
_CHECKSUM_LABEL = b"Tiledeck backup, SHA-256: "
_TRAILER_SIZE = len(_CHECKSUM_LABEL) + 64


@contextmanager
def opened(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """A SQLite file as a second database of Django's."""
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[_ALIAS] = connections.configure_settings({"default": database})["default"]
    try:
        yield connections[_ALIAS]
    finally:
        connections[_ALIAS].close()
        del connections[_ALIAS], connections.settings[_ALIAS]


def pack(draft: Path, keys: Sequence[str]) -> None:
    """Turn a copy of the database into a backup."""
    with opened(draft) as database, database.cursor() as cursor:
        drop_keys(database)
        cursor.execute(f"CREATE TABLE {_KEYS_TABLE} (key text NOT NULL)")
        cursor.executemany(f"INSERT INTO {_KEYS_TABLE} VALUES (%s)", [[key] for key in keys])
        if (verdict := cursor.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise DatabaseError(f"the database is damaged: {' '.join(verdict.split())}")
    trailer = _trailer_for(draft)
    with draft.open("ab") as file:
        file.write(trailer)


def unpack(file: Path, draft: Path) -> list[str]:
    """Check a backup or a stopped site's database, copy it to the draft, and return its keys."""
    if not file.is_file():
        raise SetupError(f"there is no database or backup at {file}.")
    # SQLite writes to a file even to open it, so the work is done on the copy.
    shutil.copyfile(file, draft)
    try:
        has_checksum = _remove_checksum(draft)
        if not has_checksum:
            with suppress(FileNotFoundError):  # A killed server's last commits are in its log.
                shutil.copyfile(f"{file.resolve()}-wal", f"{draft}-wal")
        with opened(draft) as database:
            if not has_checksum:
                _check_structure(database, draft)
            if not schema.holds_site(database):
                raise SetupError(f"{file} holds no Tiledeck site.")
            if schema.is_from_later_release(database):
                raise SetupError(f"{file} is from a later release of Tiledeck. Upgrade this one.")
            return _remove_keys(database)
    except (DatabaseError, UnicodeError) as error:
        raise SetupError(
            f"{file} is damaged, or is no Tiledeck backup ({one_line(error)}). Try another copy."
        ) from None


def drop_keys(database: BaseDatabaseWrapper) -> None:
    """A live database has the table too, if a host has put a backup in its place by hand."""
    with database.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {_KEYS_TABLE}")


def _trailer_for(database: Path) -> bytes:
    with database.open("rb") as file:
        return _CHECKSUM_LABEL + hashlib.file_digest(file, "sha256").hexdigest().encode()


def _remove_checksum(draft: Path) -> bool:
    """Cut the checksum off the draft. True if it had one and the contents match it."""
    database_size = max(0, draft.stat().st_size - _TRAILER_SIZE)
    with draft.open("rb") as file:
        is_in_wal_mode = file.read(20)[18:] == b"\2\2"  # These bytes of the header give the mode.
        file.seek(database_size)
        trailer = file.read()
    if not trailer.startswith(_CHECKSUM_LABEL):
        return False
    os.truncate(draft, database_size)
    if trailer == _trailer_for(draft):
        return True
    if is_in_wal_mode:
        return False  # A host used it as the live database, so SQLite rewrote its header.
    raise DatabaseError("its checksum is wrong")


def _check_structure(database: BaseDatabaseWrapper, draft: Path) -> None:
    with database.cursor() as cursor:
        [page_size] = cursor.execute("PRAGMA page_size").fetchone()
        if draft.stat().st_size % page_size:
            raise DatabaseError("its end is missing or has been changed")
        if (verdict := cursor.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DatabaseError(" ".join(verdict.split()))


def _remove_keys(database: BaseDatabaseWrapper) -> list[str]:
    if _KEYS_TABLE not in database.introspection.table_names():
        return []
    with database.cursor() as cursor:
        keys = [key for [key] in cursor.execute(f"SELECT key FROM {_KEYS_TABLE} ORDER BY rowid")]
    drop_keys(database)
    return keys
