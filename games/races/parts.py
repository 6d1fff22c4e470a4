"""A snapshot as HTML: the parts of one viewer's page that change, each named by its id."""

from collections.abc import Iterable

from django.contrib.humanize.templatetags.humanize import intcomma, ordinal
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from games.drawing import tile
from games.races import words
from games.races.models import MINUTES, SIDES, Phase
from games.races.snapshot import Person, Snapshot, Viewer
from games.races.standings import Row, Total
from games.races.templatetags.racers import racer_name
from games.solo import screen
from games.solo.models import Run
from games.text_cache import cached_text, fill, fragment, render_compact

_RIVALS = 3
"""The rows around a racer's own, with it."""
_NEWEST = 40
"""The names that a waiting racer sees. The host sees all."""


def parts(snapshot: Snapshot, viewer: Viewer) -> dict[str, SafeString]:
    if viewer.plays:
        assert viewer.row
        return _own_standing(snapshot.rows, viewer.row, viewer.is_host)
    race = snapshot.race
    if race.phase in (Phase.WAITING, Phase.COUNTDOWN) and not viewer.is_host:
        assert viewer.racer
        return _waiting(snapshot, viewer.racer)
    context = {"race": race, "series": race.series, "viewer": viewer, "snapshot": snapshot}
    if race.phase == Phase.OVER:
        return {
            "lead": render_compact("races/parts/over.html", **context),
            "field": results(snapshot.rows, snapshot.totals),
        }
    if race.phase == Phase.RUNNING:
        rows = _joined(_row(row, viewer.is_host and row != viewer.row) for row in snapshot.rows)
        return {
            "lead": render_compact("races/parts/running.html", **context),
            "field": render_compact("races/parts/standings.html", rows=rows, **context),
        }
    names = _joined(_name(racer, racer != viewer.racer) for racer in snapshot.racers)
    return {
        "lead": render_compact("races/parts/set_up.html", sides=SIDES, minutes=MINUTES, **context),
        "field": render_compact(
            "races/parts/names.html",
            names=names,
            count=len(snapshot.racers),
            is_open=race.series.is_open,
            **context,
        ),
    }


def boards(run_ids: Iterable[int]) -> dict[int, str]:
    """The solo partial of each run. Only its own player may be sent one."""
    runs, now = Run.objects.filter(pk__in=run_ids).defer("moves"), timezone.now()
    return {
        run.pk: render_to_string(run.solo_mode.partial, screen.partial(run, None, now))
        for run in runs
    }


@cached_text(maxsize=16)
def results(rows: tuple[Row, ...], totals: tuple[Total, ...]) -> SafeString:
    """The same for every viewer, and all of them ask for it at once."""
    return render_compact("races/parts/results.html", rows=rows, totals=totals)


def _waiting(snapshot: Snapshot, racer: Person) -> dict[str, SafeString]:
    """Every waiting racer's page is worked out again whenever somebody joins, so it is cached."""
    race, racers = snapshot.race, snapshot.racers
    lead = fragment(
        "races/parts/waiting.html",
        name=racer.name,
        number=race.number,
        terms=words.terms_of(race),
        key=race.series.key,
        previous_id=snapshot.previous_id,
    )
    return {"lead": lead, "field": _newest(racers[-_NEWEST:], len(racers), race.series.is_open)}


@cached_text(maxsize=16)
def _newest(racers: tuple[Person, ...], count: int, is_open: bool) -> SafeString:
    names = _joined(_name(racer, False) for racer in racers)
    return render_compact("races/parts/names.html", names=names, count=count, is_open=is_open)


def _own_standing(rows: tuple[Row, ...], own: Row, is_host: bool) -> dict[str, SafeString]:
    first = max(0, min(own.place - 1 - _RIVALS // 2, len(rows) - _RIVALS))
    near = [_row(row, False) for row in (rows if is_host else rows[first : first + _RIVALS])]
    return {
        "place": _place(own.place, len(rows)),
        "rivals": fill("races/parts/rivals.html", id="standings" if is_host else "near", rows=near),
    }


@cached_text(maxsize=1024)
def _place(place: int, count: int) -> SafeString:
    return render_compact("races/parts/place.html", place=ordinal(place), count=count)


@cached_text(maxsize=2048)
def _row(row: Row, is_removable: bool) -> SafeString:
    """Up to 200 of these change every second, which is too many to render."""
    return fill(
        "races/parts/row.html",
        id=row.racer_id,
        place=row.place,
        name=racer_name(row.name),
        score=row.score,
        shown_score=intcomma(row.score),
        tile=tile(row.largest_tile),
        lock=fragment("races/parts/lock.html") if row.is_locked else "",
        remove=_remove_button(row.racer_id, row.name) if is_removable else "",
    )


@cached_text(maxsize=1024)
def _name(racer: Person, is_removable: bool) -> SafeString:
    remove = _remove_button(racer.racer_id, racer.name) if is_removable else ""
    colour = 4 << racer.racer_id % 9
    return fill(
        "races/parts/name.html", id=racer.racer_id, name=racer.name, colour=colour, remove=remove
    )


def _remove_button(racer_id: int, name: str) -> SafeString:
    return fill("races/parts/remove.html", id=racer_id, name=name)


def _joined(pieces: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(pieces))
