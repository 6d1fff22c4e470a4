"""A snapshot as one viewer's page. Every change draws all pages again, so most of it is cached."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.safestring import SafeString

from games.html.text_cache import cached_text, fragment, render_compact
from games.races import words
from games.races.models import MINUTES, SIDES, Phase
from games.races.screen import listings, results
from games.races.screen.listings import NOBODY, Removable
from games.races.screen.page import Page
from games.races.screen.snapshot import Person, Snapshot, Viewer
from games.races.standings import Row

_RIVALS = 3
"""The rows around a racer's own, with it."""
_NEWEST = 40
"""The names that a waiting racer sees. The host sees all."""
_CROWD = 48
"""More names than this are set smaller, to fit the host's screen."""


def page(snapshot: Snapshot, viewer: Viewer) -> Page:
    phase = snapshot.race.phase
    if viewer.board:
        return _own_standing(snapshot, viewer.board, viewer.is_host)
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
        is_crowded=count > _CROWD,
        removed=snapshot.removed,
    )
    names = listings.names(snapshot.racers, Removable(True, snapshot.host_racer_id))
    return Page({"lead": lead, "field": field}, (names,))


def _waiting(snapshot: Snapshot, racer: Person) -> Page:
    race, racers = snapshot.race, snapshot.racers
    lead = fragment(
        "races/parts/waiting.html",
        name=racer.name,
        number=race.number,
        terms=words.terms_of(race),
        key=race.series.key,
        previous_id=snapshot.previous_id,
    )
    field = fragment("races/parts/names.html", count=len(racers), is_open=race.series.is_open)
    parts = {"lead": lead, "field": field}
    return Page(parts, (listings.names(racers[-_NEWEST:], NOBODY),))


def _whole_race(snapshot: Snapshot, viewer: Viewer) -> Page:
    race = snapshot.race
    context = {"race": race, "series": race.series, "viewer": viewer, "snapshot": snapshot}
    parts = {
        "lead": render_compact("races/parts/running.html", **context),
        "field": render_compact("races/parts/standings.html", **context),
    }
    removable = Removable(viewer.is_host, snapshot.host_racer_id)
    return Page(parts, (listings.live(snapshot.rows, removable, "live"),))


def _own_standing(snapshot: Snapshot, own: Row, is_host: bool) -> Page:
    rows = snapshot.rows
    if is_host:
        rivals = listings.live(rows, Removable(True, own.racer_id), "rivals")
    else:
        position = rows.index(own, own.place - 1)  # It is further down if the place is shared.
        first = max(0, min(position - _RIVALS // 2, len(rows) - _RIVALS))
        rivals = listings.live(rows[first : first + _RIVALS], NOBODY, "rivals")
    parts = {
        "place": _place(own.place, len(rows)),
        "rivals": fragment("races/parts/rivals.html", id="standings" if is_host else "near"),
    }
    return Page(parts, (rivals,))


@cached_text(maxsize=1024)
def _place(place: int, count: int) -> SafeString:
    return render_compact("races/parts/place.html", place=ordinal(place), count=count)
