"""Backs up the site as of one instant, while it goes on running."""

import itertools
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from config.backups import backup_file, postgresql
from config.server import schema, secret_keys
from config.setup import disk
from config.setup.environment import SetupError, one_line


def usual_folder() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def dated_file_in(folder: Path, prefix: str = "tiledeck") -> Path:
    stem = f"{prefix}-{timezone.now():%Y%m%d-%H%M%S}"
    files = (folder / f"{stem}{f'_{n}' if n > 1 else ''}.sqlite3" for n in itertools.count(1))
    return next(file for file in files if not file.exists())


def back_up(target: Path) -> bool:
    """Back up, and return whether the secret key was included. A wrong key is left out.

    The file is private from the start, and gets its name only once it is complete.
    """
    try:
        with disk.draft_of(target) as draft:
            _copy_database(draft)
            keys = secret_keys.configured()
            with backup_file.opened(draft) as copy:
                if not schema.holds_site(copy):
                    raise SetupError(
                        "the database holds no site. Check TILEDECK_DATA_DIR and DATABASE_URL."
                    )
                has_key = secret_keys.match_database(keys, copy)
            backup_file.pack(draft, keys if has_key else [])
            disk.publish(draft, target)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        cause = getattr(error, "strerror", None) or one_line(error)
        raise SetupError(f"can't back up to {target} ({cause}).") from None
    return has_key


def _copy_database(draft: Path) -> None:
    if connection.vendor == "postgresql":
        with backup_file.opened(draft) as copy:
            postgresql.copy_to_sqlite(copy)
        return
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as source:
        # This blocks no writer, and leaves behind the free pages, where deleted rows can linger.
        source.execute("VACUUM INTO ?", [str(draft)])
