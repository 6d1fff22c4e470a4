from contextlib import closing
from typing import Any

from django.core.management import BaseCommand, call_command
from django.db import connection

from config.server import secret_keys
from config.server.database_lock import lock_on_database


class Command(BaseCommand):
    help = "Lets a site whose secret key is lost start with a new one, which logs everyone out."

    def handle(self, **options: Any) -> None:
        if secret_keys.match_database(secret_keys.configured(), connection):
            self.stdout.write("The secret key in the settings fits this site. Nothing is changed.")
            return
        with closing(lock_on_database(shared=False)) as lock, lock.starting():
            call_command("migrate", interactive=False, verbosity=0)
            secret_keys.forget_old_keys()
        self.stdout.write(
            "The site will start with the new key. Everyone is logged out, and guests can't reach "
            "their games. If you find the old key, put it in TILEDECK_OLD_SECRET_KEY."
        )
