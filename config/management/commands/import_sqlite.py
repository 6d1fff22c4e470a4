"""Moves a site to PostgreSQL, row for row.

dumpdata and loaddata won't do: their JSON drops microseconds, and rounds that an admin deleted
would come back from the rows that `migrate` puts into a new database.
"""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from config import storage
from config.environment import SetupError
from config.server.database_lock import lock_on_database, lock_on_served_file

_SOURCE = "sqlite"


class Command(BaseCommand):
    help = "Copies a stopped SQLite site into the empty PostgreSQL database in DATABASE_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=settings.DATA_DIR / "tiledeck.sqlite3",
            help="default: %(default)s",
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise SetupError("set DATABASE_URL to the PostgreSQL database that the site moves to.")
        if not file.is_file():
            raise SetupError(f"there is no database at {file}.")
        with ExitStack() as held:
            locks = lock_on_database(shared=False), lock_on_served_file(file)
            if not all(held.enter_context(closing(lock)).take() for lock in locks if lock):
                raise SetupError(
                    "stop the site's servers first, or their next moves would be lost."
                )
            # SQLite writes to a file even to open it, so the work is done on a copy.
            folder = held.enter_context(TemporaryDirectory(dir=settings.DATA_DIR))
            _open_copy(file, Path(folder) / "copy.sqlite3")
            call_command("migrate", interactive=False, verbosity=0)
            rows = _copy_all()
        self.stdout.write(f"Copied {rows:,} rows from {file}, which is unchanged.")


def _open_copy(file: Path, copy: Path) -> None:
    """Make a copy of the file, with this version's tables, the database called _SOURCE."""
    shutil.copyfile(file, copy)
    with suppress(FileNotFoundError):  # A killed server leaves its last commits beside the file.
        shutil.copyfile(f"{file.resolve()}-wal", f"{copy}-wal")
    source = connections.configure_settings({"default": storage.sqlite(copy)})["default"]
    connections.settings[_SOURCE] = source
    migrations = MigrationLoader(connections[_SOURCE])
    applied, known = migrations.applied_migrations.keys(), migrations.graph.nodes.keys()
    if ("solo", "0001_initial") not in applied:
        raise SetupError(f"{file} holds no Tiledeck site.")
    if any(app in migrations.migrated_apps for app, _ in applied - known):
        raise SetupError(f"{file} is from a later version of Tiledeck. Upgrade this one first.")
    if known - applied:
        # In a process of its own, since migrations that change rows use the default database.
        command = [sys.executable, "-c", "from config.cli import main; main()", "migrate", "-v0"]
        url, path = f"sqlite:///{quote(str(copy))}", os.pathsep.join(sys.path)
        if subprocess.call(command, env=os.environ | {"DATABASE_URL": url, "PYTHONPATH": path}):
            raise SetupError(f"the copy of {file} could not be brought up to this version.")


@transaction.atomic
def _copy_all() -> int:
    if get_user_model().objects.exists():
        raise SetupError("the database in DATABASE_URL already has players. Give an empty one.")
    models = [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]
    with connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(_quoted(m._meta.db_table) for m in models)}")
    # In any order, since foreign keys are checked at the commit.
    rows = sum(map(_copy, models))
    _carry_sequences(models)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return rows


def _copy(model: type[Model]) -> int:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    rows = model._base_manager.using(_SOURCE).order_by().values_list(*(f.attname for f in fields))
    columns = ", ".join(_quoted(str(field.column)) for field in fields)
    statement = f"COPY {_quoted(model._meta.db_table)} ({columns}) FROM STDIN"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        with cursor.copy(statement) as copy:
            for row in rows.iterator():
                pairs = zip(fields, row, strict=True)
                copy.write_row([field.get_db_prep_save(v, connection) for field, v in pairs])
        return int(cursor.rowcount)


def _carry_sequences(models: list[type[Model]]) -> None:
    """From SQLite's counters and not from the largest ids, so no deleted row's id comes again."""
    with connections[_SOURCE].cursor() as cursor:
        counters = dict(cursor.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    with connection.cursor() as cursor:
        for meta in (model._meta for model in models if model._meta.auto_field):
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s, false)",
                [_quoted(meta.db_table), meta.pk.column, counters.get(meta.db_table, 0) + 1],
            )


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)
