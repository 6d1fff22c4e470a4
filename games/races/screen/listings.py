"""The lists of racers. Lines are filled into cached templates, as 200 can change in a second."""

from collections.abc import Callable, Container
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


@cached_text(maxsize=128)
def listing(
    name: str,
    draw: Callable[[_Item, str], SafeString],
    items: tuple[_Item, ...],
    removable: Container[int] = (),
) -> Listing:
    """`removable` has the ids of the racers whose lines get a button to remove them."""
    lines = {each.racer_id: _line(draw, each, each.racer_id in removable) for each in items}
    return Listing(name, lines)


@cached_text(maxsize=8192)
def _line(draw: Callable[[_Item, str], SafeString], item: _Item, is_removable: bool) -> Line:
    button = ""
    if is_removable:
        button = fill("races/lines/remove.html", id=item.racer_id, name=item.name or DELETED_PLAYER)
    html = draw(item, button)
    if isinstance(item, Person):
        return Line(0, html, html)
    return Line(item.place, (item._replace(place=0), is_removable), html)


def name_line(racer: Person, remove: str) -> SafeString:
    colour = 4 << racer.racer_id % 9
    return fill(
        "races/lines/name.html", id=racer.racer_id, name=racer.name, colour=colour, remove=remove
    )


def live_line(row: Row, remove: str) -> SafeString:
    lock = fragment("races/lines/lock.html") if row.is_locked else ""
    return _row("races/lines/live.html", row, lock=lock, remove=remove)


def result_line(row: Row, remove: str) -> SafeString:
    replay = fragment("races/lines/no_replay.html")
    if row.run_id and not row.is_unfinished:
        address = reverse("records:run_replay", args=[row.run_id])
        replay = fill("races/lines/replay.html", id=row.racer_id, address=address)
    marks = fragment("races/lines/marks.html", marks=row.marks) if row.marks else ""
    return _row("races/lines/result.html", row, marks=marks, replay=replay, remove=remove)


def result_line_without_replay(row: Row, remove: str) -> SafeString:
    return result_line(row._replace(run_id=None), remove)


def _row(template: str, row: Row, **extras: str) -> SafeString:
    return fill(
        template,
        id=row.racer_id,
        place=row.place,
        name=racer_name(row.name),
        score=row.score,
        shown_score=intcomma(row.score),
        tile=tile(row.largest_tile),
        **extras,
    )


def total_line(total: Total, remove: str) -> SafeString:
    return fill(
        "races/lines/total.html",
        id=total.racer_id,
        place=total.place,
        name=racer_name(total.name),
        wins=total.wins,
        points=total.points,
        shown_points=intcomma(total.points),
        remove=remove,
    )
