"""The results of a race that is over."""

from itertools import groupby

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.html.text_cache import cached_text, fill, fragment, render_compact
from games.races.models import Phase
from games.races.screen.listings import listing, result_line, result_line_without_replay, total_line
from games.races.screen.page import Page
from games.races.screen.snapshot import Person, Snapshot, Viewer
from games.races.standings import Mark, Row

_PODIUM_PLACES = 3
_NAMES_ON_A_STEP = 4


def page(snapshot: Snapshot, viewer: Viewer) -> Page:
    series, own = snapshot.race.series, viewer.row
    if viewer.is_host:
        actions = render_compact("races/parts/host_actions.html", series=series, viewer=viewer)
    else:
        actions = fragment(
            "races/parts/own_result.html",
            score=own and own.score,
            run_id=own and own.run_id,
            has_host=bool(series.host_id or series.club_url),
        )
    title = headline(snapshot.rows, None if viewer.is_host else own)
    lead = fill("races/parts/over.html", headline=title, actions=actions)
    shared = field(snapshot, viewer.is_host)
    return shared._replace(parts={"lead": lead, **shared.parts})


def field(snapshot: Snapshot, is_host: bool, shows_replays: bool = True) -> Page:
    """The podium and the tables, which are the same for every racer."""
    removable = snapshot.removable if is_host else ()
    final_rows = snapshot.rows if snapshot.race.phase == Phase.OVER else ()
    too_lucky = snapshot.too_lucky if is_host else frozenset()
    removed = snapshot.removed if is_host else ()
    html = _field(final_rows, bool(snapshot.totals), removed, bool(too_lucky))
    draw = result_line if shows_replays else result_line_without_replay
    lists = [listing("results", draw, _marked(snapshot.rows, too_lucky), removable)]
    if snapshot.totals:
        lists.append(listing("totals", total_line, snapshot.totals, removable))
    return Page({"field": html}, tuple(lists))


def _marked(rows: tuple[Row, ...], too_lucky: frozenset[int]) -> tuple[Row, ...]:
    if not too_lucky:
        return rows
    return tuple(
        row._replace(marks=(*row.marks, Mark.TOO_LUCKY)) if row.entry_id in too_lucky else row
        for row in rows
    )


@cached_text(maxsize=32)
def _field(
    rows: tuple[Row, ...], has_totals: bool, removed: tuple[Person, ...], has_too_lucky: bool
) -> SafeString:
    on_podium = (row for row in rows if row.place <= _PODIUM_PLACES and row.score)
    steps = [_step(list(sharing)) for _place, sharing in groupby(on_podium, lambda row: row.place)]
    return render_compact(
        "races/parts/results.html",
        steps=steps,
        has_totals=has_totals,
        removed=removed,
        has_too_lucky=has_too_lucky,
    )


def _step(sharing: list[Row]) -> tuple[Row, list[Row], int]:
    """For the racers who share a place: the first, those to name, and how many more there are."""
    # The line "and 3 more" takes the room of one name.
    named = sharing if len(sharing) <= _NAMES_ON_A_STEP else sharing[: _NAMES_ON_A_STEP - 1]
    return sharing[0], named, len(sharing) - len(named)


def headline(rows: tuple[Row, ...], own: Row | None) -> str:
    if not rows:
        return _("The race is over")
    if not rows[0].score:
        return _("Nobody scored")
    is_tied = len(rows) > 1 and rows[1].place == 1
    if own and own.place == 1:
        return _("You share first place!") if is_tied else _("You win!")
    if own:
        # Translators: The place is an ordinal from Django: "3rd", "3.", "3º".
        sentence = _("You came %(place)s of %(racers)s")
        return sentence % {"place": ordinal(own.place), "racers": len(rows)}
    if is_tied:
        return _("It’s a tie for first place!")
    if not rows[0].name:
        return _("The race is over")
    return SafeString(_("<bdi>%(name)s</bdi> wins!") % {"name": escape(rows[0].name)})
