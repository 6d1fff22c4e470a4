"""A series' results as files: a workbook for people, and CSV for programs."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from accounts.names import DELETED_PLAYER
from games.html import workbooks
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
    # Translators: A spreadsheet's heading: a racer's points in this race and those before it.
    race_headings.append(_("Series total"))
    return workbooks.workbook(
        workbooks.Sheet(_("Races"), race_headings, _lines(series, former_player)),
        # Translators: The name of a sheet with the table of several races. At most 31 letters.
        workbooks.Sheet(_("Series"), [_("Place"), _("Name"), _("Wins"), _("Points")], totals),
    )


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
