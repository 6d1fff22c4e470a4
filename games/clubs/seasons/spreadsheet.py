"""A season as one workbook: its table with each event's points, the scores, and the events."""

from collections import Counter
from collections.abc import Mapping

import regex
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from django.views.decorators.http import require_safe

from accounts.security.limits import Limit
from games.clubs.models import Member, Result, Season
from games.clubs.seasons import table
from games.html import workbooks

_DOWNLOADS = Limit(
    "season downloads",
    count=30,
    seconds=600,
    message=gettext_lazy("You have downloaded too many results."),
)
_WORD = regex.compile(r"[\p{Letter}\p{Mark}\p{Number}]+")
_LONGEST_FILE_NAME = 60
"""In letters, of up to four bytes each. Disks take 255 bytes."""


@require_safe
def download(request: HttpRequest, viewer: Member, season_id: str) -> HttpResponse:
    season = get_object_or_404(viewer.club.seasons, pk=season_id)
    _DOWNLOADS.spend(viewer.player_id)
    # Only words are kept, since a name may have slashes, quotes or marks that turn text round.
    name = " ".join(_WORD.findall(f"{viewer.club} {season}"))[:_LONGEST_FILE_NAME].strip()
    disposition = content_disposition_header(True, f"{name or season.number}.xlsx")
    headers = {"Content-Disposition": disposition}
    return HttpResponse(workbook(season), workbooks.CONTENT_TYPE, headers=headers)


def workbook(season: Season) -> bytes:
    """A cell is empty where a member didn't play, which is not the same as no points."""
    rows = table.rows_of(season, with_newcomers=True)
    events = list(season.events.defer("stored_terms").order_by("opens_at", "pk"))
    kinds = {event.pk: event.event_kind for event in events}
    points: dict[tuple[int, int], int] = {}
    scores: dict[tuple[int, int], int | str] = {}
    results = Result.objects.filter(event__in=list(kinds))
    for member, event_id, score, earned in results.values_list(
        "member", "event", "score", "points"
    ):
        points[member, event_id] = earned
        kind = kinds[event_id]
        scores[member, event_id] = score if kind.has_plain_score else kind.describe(score)
    took_part = Counter(event_id for _member, event_id in points)
    titles = [f"{number}. {event.title}" for number, event in enumerate(events, 1)]

    def cells(
        values: Mapping[tuple[int, int], int | str], row: table.Row
    ) -> list[int | str | None]:
        return [values.get((row.member_id, event.pk)) for event in events]

    table_lines = [
        (row.place if row.played else None, row.name, row.points, row.played, *cells(points, row))
        for row in rows
    ]
    score_lines = [(row.name, *cells(scores, row)) for row in rows]
    event_lines = [
        (title, str(event.event_kind.label), f"{event.opens_at:%Y-%m-%d}", took_part[event.pk])
        for title, event in zip(titles, events, strict=True)
    ]
    points_heading = pgettext("in a season or a league", "Points")
    table_headings = [_("Place"), _("Name"), points_heading, _("Events"), *titles]
    event_headings = [_("Event"), _("Kind"), _("Date"), _("Players")]
    return workbooks.workbook(
        workbooks.Sheet(points_heading, table_headings, table_lines, fixed_columns=2),
        workbooks.Sheet(_("Scores"), [_("Name"), *titles], score_lines, fixed_columns=1),
        workbooks.Sheet(_("Events"), event_headings, event_lines),
    )
