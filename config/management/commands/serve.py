import asyncio
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import DatabaseError, connection

from config.backups import backup_file
from config.overrides.daphne_server import SiteServer, Tasks
from config.server import background, process, schema, secret_keys, static_files
from config.server.database_lock import lock_on_database
from config.server.hosts import as_host
from config.setup import data_folder, storage
from config.setup.environment import SetupError, one_line

_LOOPBACK_FOR_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Command(BaseCommand):
    help = "Brings the database and the static files up to date, then serves the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="default: %(default)s; 0.0.0.0 for every address"
        )
        parser.add_argument("--port", default=8000, type=int, help="default: %(default)s")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        host = host.strip("[] ") or "0.0.0.0"
        listener = process.listen(host, port)
        port = listener.getsockname()[1]
        if settings.REDIS_URL:
            _require_redis()
        lock = lock_on_database(shared=bool(settings.REDIS_URL))
        with lock.starting():
            _prepare_database()
        connection.close()
        static_files.collect()

        def on_ready() -> Tasks:
            background.start()
            self._announce(host, port)
            return [*background.tasks, asyncio.ensure_future(lock.keep())]

        # Imported only now, since WhiteNoise lists the static files as it loads.
        from config.asgi import application

        process.run(SiteServer(application, listener, on_ready))
        if connection.vendor == "sqlite":
            # Move commits from the WAL into the main file, in case a host copies only that.
            with suppress(DatabaseError), connection.cursor() as cursor:
                cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _announce(self, host: str, port: int) -> None:
        address = f"http://{as_host(_LOOPBACK_FOR_WILDCARD.get(host, host))}:{port}/"
        if host in _LOOPBACK_FOR_WILDCARD:
            address += " and at every other address of this machine,"
        mail = f"{as_host(settings.EMAIL_HOST)}:{settings.EMAIL_PORT}"
        self.stdout.write(
            f"Tiledeck is at {address} with its data in {settings.DATA_DIR} "
            f"(database: {storage.describe(connection.settings_dict)}; "
            f"mail server: {mail if settings.EMAIL_HOST else 'none'})"
        )
        self.stdout.flush()


def _prepare_database() -> None:
    if schema.is_from_later_release(connection):
        raise SetupError(
            "the database is from a later release of Tiledeck. Run that release, or restore a "
            "backup from before the upgrade."
        )
    secret_keys.require_match()
    call_command("migrate", interactive=False, verbosity=0)
    backup_file.drop_keys(connection)
    secret_keys.switch_to_current_key()
    data_folder.drop_old_keys(settings.DATA_DIR)


def _require_redis() -> None:
    from redis import Redis, RedisError

    try:
        with Redis.from_url(settings.REDIS_URL, **settings.CACHES["default"]["OPTIONS"]) as redis:
            redis.ping()
    except (RedisError, TypeError) as error:  # TypeError is for an unknown option in the URL.
        raise SetupError(f"can't use the Redis in REDIS_URL: {one_line(error)}") from None
