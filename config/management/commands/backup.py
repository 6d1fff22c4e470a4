import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection
from django.utils import timezone

from config import environment as env
from config.environment import SetupError


class Command(BaseCommand):
    help = "Copies the SQLite database as of one instant, while the site goes on running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path",
            nargs="?",
            help="a new file, or a folder for a dated one; default: backups/ in the data folder",
        )

    def handle(self, *, path: str | None, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise SetupError("backup is for SQLite. Back PostgreSQL up with pg_dump.")
        database = Path(connection.settings_dict["NAME"])
        if not database.is_file():
            raise SetupError(f"there is no database at {database}. Check TILEDECK_DATA_DIR.")
        target = _target(path or f"{settings.DATA_DIR}/backups/")
        if target.exists():
            raise SetupError(f"{target} already exists, and a backup replaces nothing.")
        try:
            _copy(database, target)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise SetupError(f"can't back up to {target} ({cause}).") from None
        self.stdout.write(f"Backed up to {target}")
        if not env.exact("TILEDECK_SECRET_KEY"):
            key = settings.DATA_DIR / "secret-key"
            self.stdout.write(f"Keep one copy of {key} too: without it, guests lose their games.")


def _target(path: str) -> Path:
    if path.endswith("/") or Path(path).is_dir():
        return Path(path).absolute() / f"tiledeck-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    return Path(path).absolute()


def _copy(database: Path, target: Path) -> None:
    """The copy is private to its owner, and takes its name only once it is whole."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".unfinished-") as folder:
        draft = Path(folder) / "copy"
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)  # In one step, and so from one snapshot. It blocks no writer.
            copy.execute("PRAGMA journal_mode=DELETE")
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"the database is damaged: {' '.join(verdict.split())}")
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        draft.rename(target)
