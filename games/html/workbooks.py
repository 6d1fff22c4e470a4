"""Spreadsheets in which numbers are numbers, and whatever people typed stays text."""

import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from xlsxwriter import Workbook

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Sheet(NamedTuple):
    title: str
    """At most 31 letters, and never one that a person typed, since some signs are forbidden."""
    headings: Sequence[str]
    lines: Iterable[Sequence[int | str | None]]
    fixed_columns: int = 0
    """How many columns stay in view when it is scrolled sideways."""


def workbook(*sheets: Sheet) -> bytes:
    """An .xlsx file."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for sheet in sheets:
            _add_sheet(book, sheet)
    return file.getvalue()


def _add_sheet(book: Workbook, sheet: Sheet) -> None:
    page = book.add_worksheet(sheet.title)
    page.freeze_panes(1, sheet.fixed_columns)
    plain = book.add_format({"num_format": "@"})
    bold = book.add_format({"num_format": "@", "bold": True})
    for row, line in enumerate([sheet.headings, *sheet.lines]):
        text = plain if row else bold
        for column, value in enumerate(line):
            if isinstance(value, int):
                page.write_number(row, column, value)
            elif value and value.startswith("<r>"):
                # XlsxWriter takes such a string for its own markup, unless it comes in pieces.
                page.write_rich_string(row, column, value[0], value[1], value[2:], text)
            elif value:
                page.write_string(row, column, value, text)
    page.autofit()
