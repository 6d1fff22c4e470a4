"""Resets the test database after each test that commits.

Django's own way is to empty the tables and send `post_migrate`, which works out the permissions
and the stock rounds afresh. Putting back a copy of those rows is quicker.
"""

from contextlib import contextmanager

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import OperationalError, connection, transaction
from django.test import TransactionTestCase

from games.realtime.models import Heartbeat, Server

_migrated_rows = {}
_kept_tables = set()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Extends pytest-django's fixture, which makes and migrates the database."""
    with django_db_blocker.unblock():
        for model in apps.get_models(include_auto_created=True):
            _migrated_rows[model] = list(model._base_manager.all())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda case: reset_database())
        yield


@contextmanager
def keeping_heartbeat():
    """Resets leave a running server's own rows, or the site's clock would jump in the next test."""
    _kept_tables.update(model._meta.db_table for model in (Heartbeat, Server))
    try:
        yield
    finally:
        _kept_tables.clear()


def reset_database():
    while True:
        try:
            return _replace_every_table()
        except OperationalError as error:
            # On PostgreSQL, this can deadlock with a server's background tasks.
            if "deadlock detected" not in str(error):
                raise


@transaction.atomic
def _replace_every_table():
    tables = connection.introspection.django_table_names(only_existing=True)
    tables = [table for table in tables if table not in _kept_tables]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    for model, rows in _migrated_rows.items():
        model._base_manager.bulk_create(rows)
