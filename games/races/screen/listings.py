"""The lists of racers. Lines are filled into cached templates, as 200 can change in a second."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib.humanize.templatetags.humanize import intcomma
from django.urls import reverse
from django.utils.safestring import SafeString

from accounts.names import DELETED_PLAYER
from games.html.drawing import tile
from games.html.text_cache import cached_text, fill, fragment
from games.races.screen.page import Line, Listing
from games.races.screen.snapshot import Person
from games.races.standings import Row, Total
from games.races.templatetags.racers import racer_name

_Item = TypeVar("_Item", Person, Row, Total)

NOBODY: frozenset[int] = frozenset()


@cached_text(maxsize=128)
def listing(
    name: str,
    draw_line: Callable[[_Item, bool], Line],
    items: tuple[_Item, ...],
    removable: frozenset[int] = NOBODY,
) -> Listing:
    """`removable` has the ids of the racers whose lines get a button to remove them."""
    lines = {each.racer_id: draw_line(each, each.racer_id in removable) for each in items}
    return Listing(name, lines)


@cached_text(maxsize=1024)
def name_line(racer: Person, is_removable: bool) -> Line:
    html = fill(
        "races/lines/name.html",
        id=racer.racer_id,
        name=racer.name,
        colour=4 << racer.racer_id % 9,
        remove=_remove_button(racer.racer_id, racer.name) if is_removable else "",
    )
    return Line(0, html, html)


@cached_text(maxsize=2048)
def live_line(row: Row, is_removable: bool) -> Line:
    html = fill(
        "races/lines/live.html",
        **_row_values(row, is_removable),
        lock=fragment("races/lines/lock.html") if row.is_locked else "",
    )
    return Line(row.place, (row._replace(place=0), is_removable), html)


@cached_text(maxsize=2048)
def result_line(row: Row, is_removable: bool) -> Line:
    replay = fragment("races/lines/no_replay.html")
    if row.run_id:
        address = reverse("records:run_replay", args=[row.run_id])
        replay = fill("races/lines/replay.html", id=row.racer_id, address=address)
    html = fill("races/lines/result.html", **_row_values(row, is_removable), replay=replay)
    return Line(row.place, (row._replace(place=0), is_removable), html)


def _row_values(row: Row, is_removable: bool) -> dict[str, object]:
    return {
        "id": row.racer_id,
        "place": row.place,
        "name": racer_name(row.name),
        "score": row.score,
        "shown_score": intcomma(row.score),
        "tile": tile(row.largest_tile),
        "remove": _remove_button(row.racer_id, row.name) if is_removable else "",
    }


@cached_text(maxsize=2048)
def total_line(total: Total, is_removable: bool) -> Line:
    html = fill(
        "races/lines/total.html",
        id=total.racer_id,
        place=total.place,
        name=racer_name(total.name),
        wins=total.wins,
        points=total.points,
        shown_points=intcomma(total.points),
        remove=_remove_button(total.racer_id, total.name) if is_removable else "",
    )
    return Line(total.place, (total._replace(place=0), is_removable), html)


def _remove_button(racer_id: int, name: str) -> SafeString:
    return fill("races/lines/remove.html", id=racer_id, name=name or DELETED_PLAYER)
