"""Boards and fixed tiles as an admin types or pastes them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from games.rules.board import LARGEST_TILE, Cells, is_tile, side_of
from games.rules.chance import NewTile
from games.solo.admin import pasted_tables

_COLUMNS = "ABCDE"

_EMPTY = {"", ".", "-", "–", "—", "−", "·", "_"}
_WRAPPING = re.compile(r"""["'`“”‘’\[\](){}]|\*\*""")  # noqa: RUF001
_CELL = re.compile(r"[^\s,;|/]+")
_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0{1,2})?")
_GROUPED_TILES = "|".join(f"{2**n:,}".replace(",", "[,. ]") for n in range(10, 21))
_THOUSANDS = re.compile(f"(?<![0-9])(?:{_GROUPED_TILES})(?![0-9])")
"""A tile written like 1,024. It can't be mistaken for two cells, since 024 is not a tile."""
_ABOUT_BLANKS = (
    " A cell that is left blank can’t be counted here, so write 0 or “.” for each empty one."
)
_JOINER = r"\s*(?:at|on|in|[@=:])?\s*"
_PLACE = r"(?P<column>[a-z])\s*(?P<row>[0-9]{1,3})"
_VALUE = r"(?P<value>[0-9]{1,9})"
_TILE_FORMS = (
    re.compile(f"{_VALUE}{_JOINER}{_PLACE}"),
    re.compile(rf"{_PLACE}(?:[\s=:]+{_VALUE})?"),
)


def read_board(text: str, side: int) -> Cells:
    """The cells row by row, or none if the text is blank."""
    text = _THOUSANDS.sub(lambda tile: re.sub("[,. ]", "", tile[0]), _plain(text))
    lines = [_WRAPPING.sub("", line) for line in pasted_tables.without_frame(text, side)]
    if not any(map(_CELL.search, lines)):
        return ()
    rows = _rows(lines, side)
    values = tuple(_value(cell, n) for n, row in enumerate(rows, 1) for cell in row)
    advice = _ABOUT_BLANKS if len(values) < side * side else ""
    if len(set(map(len, rows))) > 1:
        number, row = next((n, row) for n, row in enumerate(rows, 1) if len(row) != side)
        raise ValidationError(
            f"Each row of a {side}×{side} board has {side} cells, but row {number} has "
            f"{len(row)}.{advice}"
        )
    if len(values) != side * side:
        raise ValidationError(
            f"A {side}×{side} board has {side * side} cells, but this has {len(values)}.{advice}"
        )
    return values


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


def _rows(lines: Sequence[str], side: int) -> list[list[str]]:
    """Text with exactly the right number of cells is taken as typed. Else it may be a table."""
    typed = [cells for line in lines if (cells := _CELL.findall(line))]
    if sum(map(len, typed)) == side * side and len(set(map(len, typed))) == 1:
        return typed
    return pasted_tables.rows_in(lines, side) or pasted_tables.without_labels(typed)


def _value(cell: str, row: int) -> int:
    if cell in _EMPTY:
        return 0
    if number := _NUMBER.fullmatch(cell):
        value = int(number[1])
        if value == 0 or (is_tile(value) and value <= LARGEST_TILE):
            return value
    raise ValidationError(
        f"{_quoted(cell)} in row {row} is not a tile. Use a power of two from 2 to "
        f"{LARGEST_TILE}, or 0, “.” or “-” for an empty cell."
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
