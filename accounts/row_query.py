"""Loads one row as a model, for the queries that every move makes.

The ORM builds a query's SQL and its converters anew each time, even for `raw()`, and that takes
longer than the query itself. This builds them once.
"""

from collections.abc import Collection
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model

_M = TypeVar("_M", bound=Model)


class RowQuery(Generic[_M]):
    def __init__(self, model: type[_M], where: str, defer: Collection[str] = ()) -> None:
        self._model = model
        self._fields = [field for field in model._meta.concrete_fields if field.name not in defer]
        self._names = [field.attname for field in self._fields]
        table = model._meta.db_table
        columns = ", ".join(f'"{table}"."{field.column}"' for field in self._fields)
        self._sql = f'SELECT {columns} FROM "{table}" WHERE {where}'

    def first(self, *parameters: Any) -> _M | None:
        with connection.cursor() as cursor:
            cursor.execute(self._sql, parameters)
            row, database = cursor.fetchone(), cursor.db
        if row is None:
            return None
        values = list(row)
        for index, column, convert in self._converters:
            values[index] = convert(values[index], column, database)
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        """What turns the driver's values into the fields', such as JSON text into a dict."""
        return [
            (index, column, convert)
            for index, column in enumerate(field.cached_col for field in self._fields)
            for convert in connection.ops.get_db_converters(column)
            + column.get_db_converters(connection)
        ]
