"""A series' results as CSV. Programs may read it, so it is the same in every language."""

import csv
import io
from collections import Counter

from games.races.models import Entry, Series

_HEADINGS = ("Race", "Place", "Name", "Score", "Largest tile", "Moves", "Series total")
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads the file in the computer's old code page and breaks the accents."""
_FORMULA_STARTS = "=+-@"


def results_of(series: Series) -> str:
    placed = Entry.objects.filter(race__series=series).exclude(place=None)
    entries = placed.order_by("race__number", "place").values_list(
        "racer", "race__number", "place", "racer__name", "score", "largest_tile", "run__moves_made"
    )
    totals: Counter[int] = Counter()
    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_HEADINGS)
    for racer_id, number, place, name, score, tile, moves in entries:
        totals[racer_id] += score
        name = _as_text(name or "Former player")
        table.writerow([number, place, name, score, tile, moves, totals[racer_id]])
    return _BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """Put an apostrophe before whatever could begin a formula.

    Where lists are separated by semicolons, a spreadsheet starts a new cell after each one.
    """
    return ";".join(
        f"'{piece}" if piece.lstrip(' "').startswith(tuple(_FORMULA_STARTS)) else piece
        for piece in name.split(";")
    )
