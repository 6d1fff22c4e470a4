import os
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from config.backups import making
from config.setup import data_folder
from config.setup.environment import SetupError


class Command(BaseCommand):
    help = "Copies the whole site into one private file, while the site goes on running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path",
            nargs="?",
            help="a new file, or a folder for a dated one; default: backups/ in the data folder",
        )

    def handle(self, *, path: str | None, **options: Any) -> None:
        database = Path(connection.settings_dict["NAME"])
        if connection.vendor == "sqlite" and not database.is_file():
            raise SetupError(f"there is no database at {database}. Check TILEDECK_DATA_DIR.")
        target = _target(path or f"{making.usual_folder()}/")
        _refuse_unsafe(target, database)
        has_key = making.back_up(target)
        self.stdout.write(f"Backed up to {target}")
        if not has_key:
            raise SetupError(
                "that backup lacks the secret key, because the site runs with another one than "
                "this command was given. Run it with the server's TILEDECK_SECRET_KEY."
            )


def _target(path: str) -> Path:
    target = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111
    return making.dated_file_in(target) if path.endswith("/") or target.is_dir() else target


def _refuse_unsafe(target: Path, database: Path) -> None:
    if os.path.lexists(target):
        raise SetupError(f"{target} already exists, and a backup replaces nothing.")
    real = target.resolve()
    for folder in (settings.STATIC_ROOT, *settings.STATICFILES_DIRS):
        if real.is_relative_to(Path(folder).resolve()):
            raise SetupError(f"anyone can download what is in {folder}. Back up to another place.")
    own_files = [f"{database.resolve()}{ending}" for ending in data_folder.DATABASE_SUFFIXES]
    own_files += [str(settings.DATA_DIR.resolve() / name) for name in data_folder.KEY_FILES]
    if str(real) in own_files:
        raise SetupError(f"the site itself uses the name {target}. Choose another.")
