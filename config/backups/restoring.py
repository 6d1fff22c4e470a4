"""Restores a backup into an empty database. Nothing is changed until every check has passed."""

import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import quote

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import Player
from config.backups import backup_file, postgresql
from config.server import schema, secret_keys
from config.server.database_lock import DatabaseLock, lock_on_database, lock_on_served_file
from config.setup import data_folder, disk
from config.setup.environment import SetupError


def restore(file: Path) -> str:
    """Restore the file, and return a report for the host."""
    is_sqlite = connection.vendor == "sqlite"
    place = Path(connection.settings_dict["NAME"] if is_sqlite else settings.DATA_DIR / "database")
    with ExitStack() as cleanup:
        if is_sqlite:
            require_no_site_at(place)
            _take(lock_on_served_file(place), cleanup)
        else:
            _take(lock_on_database(shared=False), cleanup)
            _require_no_players()
        _take(lock_on_served_file(file), cleanup)

        try:
            draft = cleanup.enter_context(disk.draft_of(place.resolve()))
        except OSError as error:
            raise SetupError(f"can't write to {place.parent} ({error.strerror}).") from None
        packed_keys = backup_file.unpack(file, draft)
        with backup_file.opened(draft) as copy:
            keys = _keys_to_store(packed_keys, file, copy)
            players = Player.objects.using(copy.alias).count()
        if is_sqlite:
            place.resolve().unlink(missing_ok=True)  # If it exists, it has no tables.
            disk.publish(draft, place.resolve())
        else:
            _copy_into_postgresql(draft)
        if keys:
            data_folder.store_keys(settings.DATA_DIR, keys)
    report = f"The site has {players:,} {'player' if players == 1 else 'players'}."
    if keys is not None:
        return report
    return (
        f"{report}\nThe file holds no secret key, and guests need the one that the site had. "
        f"The server will start once you copy your secret-key to {settings.DATA_DIR}, or set "
        "TILEDECK_SECRET_KEY as it was. If the key is lost, run `tiledeck accept_new_key`."
    )


def require_no_site_at(database: Path) -> None:
    """A database with no tables doesn't count as a site, since many commands leave one behind."""
    log = Path(f"{database.resolve()}-wal")
    if (log.exists() and log.stat().st_size) or (database.exists() and not _is_blank(database)):
        raise SetupError(
            f"{database.parent} already holds a site, and nothing is restored over one. Stop its "
            "server and move that folder aside, or set TILEDECK_DATA_DIR to an empty one."
        )


def _is_blank(database: Path) -> bool:
    address = f"{database.as_uri()}?immutable=1"  # SQLite then makes no file beside it.
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as reader:
        return reader.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    return False


def _require_no_players() -> None:
    if schema.holds_site(connection) and Player.objects.exists():
        raise SetupError("the database in DATABASE_URL already has players. Give an empty one.")


def _take(lock: DatabaseLock | None, cleanup: ExitStack) -> None:
    if lock and not cleanup.enter_context(closing(lock)).take():
        raise SetupError("stop the site's servers first, or their next moves would be lost.")


def _keys_to_store(packed: list[str], file: Path, copy: BaseDatabaseWrapper) -> list[str] | None:
    """Empty if the settings have the site's secret key, and None if it is nowhere to be found."""
    if packed and secret_keys.match_database(packed, copy):
        return packed
    if secret_keys.match_database(secret_keys.configured(), copy):
        return []
    # The key may lie beside the backup, or in the old data folder that backups/ is part of.
    for folder in (settings.DATA_DIR, file.parent, file.parent.parent):
        with suppress(SetupError):
            if (key := data_folder.stored_key(folder)) and secret_keys.match_database([key], copy):
                return [key]
    return None


def _copy_into_postgresql(draft: Path) -> None:
    with backup_file.opened(draft) as copy:
        if schema.is_from_earlier_release(copy):
            copy.close()  # Django opens it again for the next query.
            _upgrade(draft)
        call_command("migrate", backup=False, interactive=False, verbosity=0)
        postgresql.copy_from_sqlite(copy)


def _upgrade(draft: Path) -> None:
    """Migrate the draft in another process, since data migrations use the default database."""
    program = [sys.executable, "-c", "from config.cli import main; main()"]
    environment = os.environ | {
        "DATABASE_URL": f"sqlite:///{quote(str(draft))}",
        "TILEDECK_DATA_DIR": str(draft.parent),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    if subprocess.call([*program, "migrate", "--no-backup", "--verbosity=0"], env=environment):
        raise SetupError("the site could not be brought up to this release.")
