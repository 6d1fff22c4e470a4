"""Replaces Django's command, to back the site up before its tables change."""

import filecmp
from typing import Any

from django.apps import apps
from django.core.management import CommandParser
from django.core.management.commands import migrate
from django.db import connection
from django.db.models.signals import pre_migrate

from config.backups import making
from config.server import schema
from config.setup.environment import SetupError


class Command(migrate.Command):
    help = "Brings the database up to date, after a backup. `serve` does this as it starts."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--no-backup", action="store_false", dest="backup", help="make no backup first"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # Django sends this signal for each app, once it knows what it is about to apply.
        sender = apps.get_app_config("config")
        if options["backup"]:
            pre_migrate.connect(self._back_up, sender)
        try:
            super().handle(*args, **options)
        finally:
            pre_migrate.disconnect(self._back_up, sender)

    def _back_up(self, *, plan: list[Any], **details: Any) -> None:
        if not plan or not schema.holds_site(connection):
            return
        earlier = sorted(making.usual_folder().glob("before-upgrade-*"))
        file = making.dated_file_in(making.usual_folder(), "before-upgrade")
        try:
            has_key = making.back_up(file)
        except SetupError as error:
            raise SetupError(
                f"{error} The database has not been upgraded. Put that right, or back up "
                "elsewhere and then run `tiledeck migrate --no-backup`."
            ) from None
        # A service that restarts again and again on a failing migration must not fill the disk.
        if earlier and filecmp.cmp(earlier[-1], file, shallow=False):
            file.unlink()
            file = earlier[-1]
        without = "" if has_key else ", without its secret key, which isn't in the settings"
        self.stdout.write(f"Before upgrading, backed the site up to {file}{without}")
        self.stdout.flush()
