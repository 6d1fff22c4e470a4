"""What a database's migrations say about it."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def holds_site(database: BaseDatabaseWrapper) -> bool:
    return ("solo", "0001_initial") in _applied(database)


def is_from_later_release(database: BaseDatabaseWrapper) -> bool:
    return bool(_applied(database) - _known())


def is_from_earlier_release(database: BaseDatabaseWrapper) -> bool:
    return bool(_known() - _applied(database))


def _applied(database: BaseDatabaseWrapper) -> set[tuple[str, str]]:
    return set(MigrationRecorder(database).applied_migrations())


def _known() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).disk_migrations)
