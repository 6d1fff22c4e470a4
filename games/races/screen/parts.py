"""Draws one viewer's page from a snapshot.

The page has two parts that change: `lead`, with the heading and the buttons, and `field`, with the
racers. While the viewer plays, it has `place` and `rivals` instead. Every change to a series draws
all of its pages again, so whatever racers see is cached.
"""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.safestring import SafeString

from games.html.text_cache import cached_text, fragment, render_compact
from games.races.models import MINUTES, SIDES, Phase, Start
from games.races.screen import open_race, results
from games.races.screen.listings import listing, live_line, name_line
from games.races.screen.page import Page
from games.races.screen.snapshot import Person, Snapshot, Viewer
from games.races.standings import Mark, Row

_RIVAL_ROWS = 3
"""How many rows a racer sees while playing, their own among them."""
_NEWEST = 40
"""How many names a waiting racer sees. The host sees all."""
_MOST_LARGE_NAMES = 48
"""More names than this are set smaller, to fit the host's screen."""


def page(snapshot: Snapshot, viewer: Viewer) -> Page:
    phase = snapshot.race.phase
    if viewer.played_row:
        return _own_standing(snapshot, viewer.played_row, viewer.is_host)
    if snapshot.race.start == Start.OPEN:
        return open_race.page(snapshot, viewer)
    if phase == Phase.OVER:
        return results.page(snapshot, viewer)
    if phase == Phase.RUNNING:
        return _whole_race(snapshot, viewer)
    if viewer.is_host:
        return _set_up(snapshot, viewer)
    assert viewer.racer
    return _waiting(snapshot, viewer.racer)


def _set_up(snapshot: Snapshot, viewer: Viewer) -> Page:
    race, count = snapshot.race, len(snapshot.racers)
    context = {"race": race, "series": race.series, "viewer": viewer, "snapshot": snapshot}
    lead = render_compact("races/parts/set_up.html", sides=SIDES, minutes=MINUTES, **context)
    field = render_compact(
        "races/parts/names.html",
        count=count,
        is_open=race.series.is_open,
        is_crowded=count > _MOST_LARGE_NAMES,
        removed=snapshot.removed,
    )
    names = listing("names", name_line, snapshot.racers, snapshot.removable)
    return Page({"lead": lead, "field": field}, (names,))


def _waiting(snapshot: Snapshot, racer: Person) -> Page:
    race, racers = snapshot.race, snapshot.racers
    lead = fragment(
        "races/parts/waiting.html",
        name=racer.name,
        number=race.number,
        terms=race.terms,
        key=race.series.key,
        has_own_name=not race.series.club_url,
        previous_id=snapshot.previous_id,
    )
    field = fragment("races/parts/names.html", count=len(racers), is_open=race.series.is_open)
    return Page({"lead": lead, "field": field}, (listing("names", name_line, racers[-_NEWEST:]),))


def _whole_race(snapshot: Snapshot, viewer: Viewer) -> Page:
    race = snapshot.race
    context = {"race": race, "series": race.series, "viewer": viewer, "snapshot": snapshot}
    parts = {
        "lead": render_compact("races/parts/running.html", **context),
        "field": render_compact("races/parts/standings.html", **context),
    }
    removable = snapshot.removable if viewer.is_host else ()
    return Page(parts, (listing("live", live_line, snapshot.rows, removable),))


def _own_standing(snapshot: Snapshot, own: Row, is_host: bool) -> Page:
    rows, is_open_race = snapshot.rows, snapshot.race.start == Start.OPEN
    sees_all = is_host and not is_open_race
    if is_open_race:
        rows = tuple(row for row in rows if row == own or Mark.NOT_BEGUN not in row.marks)
    if sees_all:
        rivals = listing("rivals", live_line, rows, snapshot.removable)
    else:
        position = rows.index(own, own.place - 1)  # A row's index is at least its place - 1.
        first = max(0, min(position - _RIVAL_ROWS // 2, len(rows) - _RIVAL_ROWS))
        rivals = listing("rivals", live_line, rows[first : first + _RIVAL_ROWS])
    parts = {
        "place": open_race.score_to_beat(snapshot)
        if is_open_race
        else _place(own.place, len(rows)),
        "rivals": fragment("races/parts/rivals.html", id="standings" if sees_all else "near"),
    }
    return Page(parts, (rivals,))


@cached_text(maxsize=1024)
def _place(place: int, count: int) -> SafeString:
    return render_compact("races/parts/place.html", place=ordinal(place), count=count)
