from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connection

from config.backups import restoring
from config.setup.environment import SetupError
from config.setup.storage import DATABASE_FILE


class Command(BaseCommand):
    help = "Copies a stopped SQLite site into the empty PostgreSQL database in DATABASE_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=settings.DATA_DIR / DATABASE_FILE,
            help="default: %(default)s",
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise SetupError("set DATABASE_URL to the PostgreSQL database that the site moves to.")
        report = restoring.restore(file.absolute())
        self.stdout.write(f"Copied {file}, which is unchanged. {report}")
