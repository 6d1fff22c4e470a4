"""Boards and fixed tiles as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from games.rules.board import LARGEST_TILE, SIDES, Cells, is_tile, side_of
from games.rules.chance import NewTile
from games.solo.notation import pasted_tables

_COLUMNS = "ABCDE"

_MOST_MISCOUNTED = 2
"""Text with a few cells too many or too few still shows which size was meant."""

_EMPTY = {"", ".", "-", "–", "—", "−", "·", "_"}
_WRAPPING = re.compile(r"""["'`“”‘’\[\](){}]|\*\*""")  # noqa: RUF001
_CELL = re.compile(r"[^\s,;|/]+")
_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0{1,2})?")
_GROUPED_TILES = "|".join(f"{2**n:,}".replace(",", "[,. ]") for n in range(10, 21))
_THOUSANDS = re.compile(f"(?<![0-9])(?:{_GROUPED_TILES})(?![0-9])")
"""A tile written like 1,024. It can't be mistaken for two cells, since 024 is not a tile."""
_JOINER = r"\s*(?:at|on|in|[@=:])?\s*"
_PLACE = r"(?P<column>[a-z])\s*(?P<row>[0-9]{1,3})"
_VALUE = r"(?P<value>[0-9]{1,9})"
_TILE_FORMS = (
    re.compile(f"{_VALUE}{_JOINER}{_PLACE}"),
    re.compile(rf"{_PLACE}(?:[\s=:]+{_VALUE})?"),
)


def read_board(text: str, side: int, largest: int = LARGEST_TILE) -> Cells:
    """The cells row by row, or none if the text is blank."""
    lines = _lines(text, side)
    if not any(map(_CELL.search, lines)):
        return ()
    rows = _rows(lines, side)
    values = tuple(_value(cell, n, largest) for n, row in enumerate(rows, 1) for cell in row)
    if len(set(map(len, rows))) > 1:
        number, row = next((n, row) for n, row in enumerate(rows, 1) if len(row) != side)
        fault = _(
            "Each row of a %(side)s×%(side)s board has %(side)s cells, but row %(row)s has "
            "%(count)s."
        ) % {"side": side, "row": number, "count": len(row)}
    elif len(values) != side * side:
        counts = {"side": side, "cells": side * side, "count": len(values)}
        fault = _("A %(side)s×%(side)s board has %(cells)s cells, but this has %(count)s.") % counts
    else:
        return values
    if len(values) < side * side:
        fault += " " + _(
            "A cell that is left blank can’t be counted here, so write 0 or “.” for each empty one."
        )
    raise ValidationError(fault)


def read_any_board(text: str, usual_side: int, largest: int = LARGEST_TILE) -> Cells:
    """A board of whichever size the text has. Where that isn't clear, it has the usual one."""
    sides = sorted(SIDES, key=lambda side: (side != usual_side, -side))
    # A table comes first, since its filled cells alone may be as many as a smaller board has.
    for side in sides:
        if _is_table(text, side):
            return read_board(text, side, largest)
    for side in sides:
        typed = pasted_tables.without_labels(_typed(_lines(text, side)))
        has_shape = len(typed) in (1, side, side * side)
        if has_shape and abs(sum(map(len, typed)) - side * side) <= _MOST_MISCOUNTED:
            return read_board(text, side, largest)
    return read_board(text, usual_side, largest)


def write_board(cells: Cells) -> str:
    if not cells:
        return ""
    side, width = side_of(cells), len(str(max(cells)))
    texts = [str(value or ".").rjust(width) for value in cells]
    return "\n".join(" ".join(texts[row * side : (row + 1) * side]) for row in range(side))


def read_tiles(text: str, side: int) -> tuple[NewTile, ...]:
    """Entries such as "2 at B1": a column's letter, then a row counted from the top."""
    entries = (entry.strip(" .") for entry in re.split(r"[,;\t\r\n]", _plain(text)))
    return tuple(_tile(entry, side) for entry in entries if entry)


def write_tiles(tiles: Iterable[NewTile], side: int) -> str:
    return ", ".join(f"{tile.value} at {_name_of(tile.cell, side)}" for tile in tiles)


def _name_of(cell: int, side: int) -> str:
    return f"{_COLUMNS[cell % side]}{cell // side + 1}"


def _plain(text: str) -> str:
    """Without the wide digits, odd spaces and invisible marks that pasting brings."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def _lines(text: str, side: int) -> list[str]:
    text = _THOUSANDS.sub(lambda tile: re.sub("[,. ]", "", tile[0]), _plain(text))
    return [_WRAPPING.sub("", line) for line in pasted_tables.without_frame(text, side)]


def _typed(lines: Sequence[str]) -> list[list[str]]:
    """The cells that aren't left blank."""
    return [cells for line in lines if (cells := _CELL.findall(line))]


def _is_table(text: str, side: int) -> bool:
    try:
        return sum(map(len, pasted_tables.rows_in(_lines(text, side), side))) == side * side
    except ValidationError:
        return False


def _rows(lines: Sequence[str], side: int) -> list[list[str]]:
    """Text with exactly the right number of cells is taken as typed. Else it may be a table."""
    typed = _typed(lines)
    if sum(map(len, typed)) == side * side and len(set(map(len, typed))) == 1:
        return typed
    return pasted_tables.rows_in(lines, side) or pasted_tables.without_labels(typed)


def _value(cell: str, row: int, largest: int) -> int:
    if cell in _EMPTY:
        return 0
    if number := _NUMBER.fullmatch(cell):
        value = int(number[1])
        if value == 0 or (is_tile(value) and value <= largest):
            return value
    raise ValidationError(
        _(
            "%(text)s in row %(row)s is not a tile. Use a power of two from 2 to %(largest)s, or "
            "0, “.” or “-” for an empty cell."
        )
        % {"text": _quoted(cell), "row": row, "largest": largest}
    )


def _tile(entry: str, side: int) -> NewTile:
    words = " ".join(entry.lower().split())
    match = next(filter(None, (form.fullmatch(words) for form in _TILE_FORMS)), None)
    if match is None:
        raise ValidationError(
            f"{_quoted(entry)} can’t be read. Write each tile like “2 at B1”, with commas between."
        )
    column, row = ord(match["column"]) - ord("a"), int(match["row"]) - 1
    if not (column < side and 0 <= row < side):
        last = _name_of(side * side - 1, side)
        raise ValidationError(f"{_quoted(entry)} is off the board, which runs from A1 to {last}.")
    value = int(match["value"] or 2)
    if value not in (2, 4):
        raise ValidationError(f"{_quoted(entry)}: a new tile is a 2 or a 4.")
    return NewTile(row * side + column, value)


def _quoted(text: str) -> str:
    return f"“{Truncator(text).chars(24)}”"
