"""The cells of a table that was pasted from a spreadsheet, from Markdown or from a terminal.

Such a table may leave its empty cells blank, and may have lines and labels that are no cells.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

Rows = list[list[str]]

_FENCE = re.compile(r"\s*```\w*\s*")
_BORDER = re.compile(r"[\s+=\-─-╿]*[+=─━═][\s+=\-─-╿]*")
"""A line drawn with box characters, or like +---+---+."""
_TO_PLAIN_BARS = str.maketrans("│┃║", "|||")
_RULE_CELL = re.compile(":?-+:?")

_WRONG_COUNT = {
    "rows": _(
        "A %(side)s×%(side)s board has %(side)s rows, but this has %(count)s, counting blank ones."
    ),
    "columns": _(
        "A %(side)s×%(side)s board has %(side)s columns, but this has %(count)s, counting blank "
        "ones."
    ),
}


def without_frame(text: str, side: int) -> list[str]:
    """The lines that hold cells. Those of a table with bars come back with tabs instead."""
    lines = [
        line.translate(_TO_PLAIN_BARS)
        for line in text.splitlines()
        if line.strip(" ") and not (_FENCE.fullmatch(line) or _BORDER.fullmatch(line))
    ]
    if len(lines) < 2 or not all("|" in line for line in lines):
        return lines
    lines = [line.strip() for line in lines]
    if all(line.startswith("|") and line.endswith("|") for line in lines):
        lines = [line[1:-1] for line in lines]
    rows = [[cell.strip() for cell in line.split("|")] for line in lines]
    return ["\t".join(row) for row in _without_rules(rows, side)]


def rows_in(lines: Sequence[str], side: int) -> Rows:
    """The rows of a table that leaves some cells blank. Empty if the text is no such table."""
    for separator in "\t;,":
        rows = [[cell.strip() for cell in line.split(separator)] for line in lines]
        if any(len(row) == 1 for row in rows):
            continue
        if separator != "\t" and not any("" in row for row in rows):
            continue
        if any(" " in cell for row in rows for cell in row):
            continue  # Spaces separate the cells, so this separates something else.
        rows = without_labels(rows)
        if len(rows) == 1 or len(set(map(len, rows))) > 1:
            return rows
        columns = [list(column) for column in zip(*_trimmed(rows, side, "rows"), strict=True)]
        return [list(row) for row in zip(*_trimmed(columns, side, "columns"), strict=True)]
    return []


def without_labels(rows: Rows) -> Rows:
    """Columns may be headed A, B, C or 1, 2, 3, and rows numbered. Neither 1 nor A is a tile."""
    if len(rows) > 1 and _are_labels([cell for cell in rows[0] if cell]):
        rows = rows[1:]
    if _are_labels([row[0] for row in rows]):
        rows = [row[1:] for row in rows]
    return rows


def _are_labels(cells: Sequence[str]) -> bool:
    numbers = [str(number) for number in range(1, len(cells) + 1)]
    letters = list(ascii_uppercase[: len(cells)])
    return len(cells) > 2 and [cell.upper() for cell in cells] in (numbers, letters)


def _without_rules(rows: Rows, side: int) -> Rows:
    """Markdown puts a rule under its first row, which is often left blank or used for labels.

    A rule of single dashes looks like a row of empty cells, so it is dropped only if the table has
    a row too many.
    """
    first, second, *rest = rows
    is_rule = all(_RULE_CELL.fullmatch(cell) for cell in second)
    if not is_rule or (set(second) == {"-"} and len(rows) <= side):
        return rows
    return rest if len(rest) == side and not any(first) else [first, *rest]


def _trimmed(lines: Rows, side: int, noun: str) -> Rows:
    """Drop the surplus blank rows or columns. Refuse if it isn't clear which to drop."""
    used = [index for index, line in enumerate(lines) if any(line)] or [0]
    starts = range(max(used[-1] + 1 - side, 0), min(used[0], len(lines) - side) + 1)
    if len(starts) != 1:
        raise ValidationError(_WRONG_COUNT[noun] % {"side": side, "count": len(lines)})
    return lines[starts[0] : starts[0] + side]
