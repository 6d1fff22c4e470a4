"""A series' results as files: a workbook for people, and CSV for programs."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from xlsxwriter import Workbook

from accounts.names import DELETED_PLAYER
from games.races import standings
from games.races.models import Entry, Series

_CSV_HEADINGS = ("Race", "Place", "Name", "Score", "Largest tile", "Moves", "Series total")
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads the file in the computer's old code page and breaks the accents."""
_FORMULA_STARTS = ("=", "+", "-", "@")


def workbook(series: Series) -> bytes:
    """An .xlsx file in the reader's language, with every race and with the series' table."""
    former_player = str(DELETED_PLAYER)
    totals = [
        (total.place, total.name or former_player, total.wins, total.points)
        for total in standings.totals(series.latest_race())
    ]
    race_headings = [_("Race"), _("Place"), _("Name"), _("Score"), _("Largest tile"), _("Moves")]
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        # Translators: A spreadsheet's heading: a racer's points in this race and those before it.
        race_headings.append(_("Series total"))
        _add_sheet(book, _("Races"), race_headings, _lines(series, former_player))
        # Translators: The name of a sheet with the table of several races. At most 31 letters.
        _add_sheet(book, _("Series"), [_("Place"), _("Name"), _("Wins"), _("Points")], totals)
    return file.getvalue()


def _add_sheet(
    book: Workbook, title: str, headings: list[str], lines: Iterable[Sequence[int | str | None]]
) -> None:
    sheet, text = book.add_worksheet(title), book.add_format({"num_format": "@"})
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    for row, line in enumerate(lines, 1):
        for column, value in enumerate(line):
            if isinstance(value, int):
                sheet.write_number(row, column, value)
            elif value and value.startswith("<r>"):
                # XlsxWriter takes such a string for its own markup, unless it comes in pieces.
                sheet.write_rich_string(row, column, value[0], value[1], value[2:], text)
            elif value:
                sheet.write_string(row, column, value, text)
    sheet.autofit()


def csv_text(series: Series) -> str:
    """Programs may read it, so it is the same in every language."""
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_CSV_HEADINGS)
    for race, place, name, *figures in _lines(series, "Former player"):
        table.writerow([race, place, _as_text(name), *figures])
    return _BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """Put an apostrophe before whatever could begin a formula.

    Where lists are separated by semicolons, a spreadsheet starts a new cell after each one.
    """
    return ";".join(
        f"'{piece}" if piece.lstrip(' "').startswith(_FORMULA_STARTS) else piece
        for piece in name.split(";")
    )


def _lines(series: Series, former_player: str) -> Iterator[tuple[Any, ...]]:
    """A line for each result, with the columns of `_CSV_HEADINGS`."""
    entries = Entry.objects.results().filter(race__series=series)
    found = entries.order_by("race__number", "-score", "pk").values_list(
        "race__number", "racer", "name", "score", "largest_tile", "run__moves_made", named=True
    )
    totals: Counter[int] = Counter()
    for _number, of_race in groupby(found, lambda result: result.race__number):
        results = list(of_race)
        places = standings.places([result.score for result in results])
        for place, (race, racer, name, score, tile, moves) in zip(places, results, strict=True):
            totals[racer] += score
            # A racer with no run made no move, unless the run was deleted with its player.
            moves_made = (moves or 0) if name else None
            yield race, place, name or former_player, score, tile, moves_made, totals[racer]
