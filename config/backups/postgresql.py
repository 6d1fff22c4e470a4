"""Copies a site between PostgreSQL and a SQLite file, row for row.

dumpdata and loaddata won't do: their JSON drops microseconds, and rounds that an admin deleted
would come back from the rows that `migrate` puts into a new database.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, cast

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from config.server import schema
from config.setup.environment import SetupError

_ROWS_PER_INSERT = 1000


@transaction.atomic
def copy_to_sqlite(file: BaseDatabaseWrapper) -> None:
    """Fill an empty file from one snapshot, with the tables as they are before any upgrade."""
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    if not schema.holds_site(connection):
        return
    if schema.is_from_later_release(connection):
        raise SetupError("the database is from a later release of Tiledeck. Back it up with that.")
    migrations = MigrationLoader(connection)
    stored = migrations.project_state(list(migrations.applied_migrations)).apps
    models = [*_models_with_tables(stored), cast(type[Model], MigrationRecorder.Migration)]
    with file.schema_editor() as editor:
        for model in models:
            if not model._meta.auto_created:  # A many-to-many table is made with its model.
                editor.create_model(model)
    with transaction.atomic(file.alias):
        for model in models:
            _insert_into_sqlite(model, file)
            if model._meta.auto_field:
                _copy_sequence_to_sqlite(model, file)


@transaction.atomic
def copy_from_sqlite(file: BaseDatabaseWrapper) -> None:
    """Replace every row with those of the file. Both databases must be fully migrated."""
    models = _models_with_tables(apps)
    with connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(map(_table, models))}")
    # In any order, since foreign keys are checked at the commit.
    for model in models:
        _insert_into_postgresql(model, file)
    _copy_sequences_to_postgresql(models, file)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")


def _insert_into_sqlite(model: type[Model], file: BaseDatabaseWrapper) -> None:
    placeholders = ", ".join(["%s"] * len(_fields(model)))
    statement = f"INSERT INTO {_table(model)} ({_columns(model)}) VALUES ({placeholders})"
    rows = _rows(model, source=connection, target=file)
    with file.cursor() as cursor:
        while batch := list(islice(rows, _ROWS_PER_INSERT)):
            cursor.executemany(statement, batch)


def _insert_into_postgresql(model: type[Model], file: BaseDatabaseWrapper) -> None:
    sql = f"COPY {_table(model)} ({_columns(model)}) FROM STDIN"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(sql) as copy:
        for row in _rows(model, source=file, target=connection):
            copy.write_row(row)


# Each table's counter of ids is copied too, so that the id of a deleted row is never used again.


def _copy_sequence_to_sqlite(model: type[Model], file: BaseDatabaseWrapper) -> None:
    meta = model._meta
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_get_serial_sequence(%s, %s)", [_table(model), meta.pk.column])
        [sequence] = cursor.fetchone()
        [last_id, is_used] = cursor.execute(
            f"SELECT last_value, is_called FROM {sequence}"
        ).fetchone()
    with file.cursor() as cursor:
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [meta.db_table])
        counter = [meta.db_table, last_id if is_used else last_id - 1]
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", counter)


def _copy_sequences_to_postgresql(models: list[type[Model]], file: BaseDatabaseWrapper) -> None:
    with file.cursor() as cursor:
        counters = dict(cursor.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    with connection.cursor() as cursor:
        for model in (model for model in models if model._meta.auto_field):
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s, false)",
                [_table(model), model._meta.pk.column, counters.get(model._meta.db_table, 0) + 1],
            )


def _rows(
    model: type[Model], *, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> Iterator[list[Any]]:
    """The source's rows, with each value as the target stores it."""
    fields = _fields(model)
    rows = model._base_manager.using(source.alias).order_by("pk")
    for row in rows.values_list(*(field.attname for field in fields)).iterator():
        pairs = zip(fields, row, strict=True)
        yield [field.get_db_prep_save(value, target) for field, value in pairs]


def _models_with_tables(registry: Apps) -> list[type[Model]]:
    return [m for m in registry.get_models(include_auto_created=True) if not m._meta.proxy]


def _fields(model: type[Model]) -> "list[Field[Any, Any]]":
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _columns(model: type[Model]) -> str:
    return ", ".join(connection.ops.quote_name(str(field.column)) for field in _fields(model))
