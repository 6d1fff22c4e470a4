from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from config.backups import restoring
from config.setup.storage import DATABASE_FILE


class Command(BaseCommand):
    help = "Restores a whole site from a backup, into a data folder that holds none."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `tiledeck backup` made")

    def handle(self, *, file: Path, **options: Any) -> None:
        # Checked even if DATABASE_URL points elsewhere, since the folder's key will be replaced.
        restoring.require_no_site_at(settings.DATA_DIR / DATABASE_FILE)
        report = restoring.restore(file.absolute())
        self.stdout.write(f"Restored {file} to {settings.DATA_DIR}. {report}")
