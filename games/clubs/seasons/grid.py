"""The host's grid of who played what. It shows a page of members and a few events at a time."""

from collections.abc import Iterator, Sequence
from html import escape

from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.names import LONGEST_TYPED, tidy_name
from games.clubs.models import Event, Member, Result
from games.clubs.seasons import table

EVENTS_SHOWN = 7


@require_safe
def grid(request: HttpRequest, viewer: Member, season_id: str) -> HttpResponse:
    season = get_object_or_404(viewer.club.seasons, pk=season_id)
    sought = tidy_name(request.GET.get("name", "")[:LONGEST_TYPED])
    rows = table.rows_of(season, with_newcomers=True)
    rows = [row for row in rows if row.is_present and sought.casefold() in row.name.casefold()]
    rows.sort(key=lambda row: row.name.casefold())
    members = Paginator(rows, table.WHOLE_CLASS).get_page(request.GET.get("page"))
    newest_first = season.events.defer("stored_terms").order_by("-opens_at", "-pk")
    events = Paginator(newest_first, EVENTS_SHOWN).get_page(request.GET.get("events"))
    context = {
        "club": viewer.club,
        "season": season,
        "sought": sought,
        "members": members,
        "events": events,
        # Every cell escapes its text. Templates, and even `format_html`, are too slow for so many.
        "body": SafeString("".join(_body(list(members), list(events)))),
    }
    return render(request, "clubs/seasons/grid.html", context)


def _body(rows: Sequence[table.Row], events: Sequence[Event]) -> Iterator[str]:
    results = Result.objects.filter(event__in=events, member__in=[row.member_id for row in rows])
    kinds = {event.pk: event.event_kind for event in events}
    # A league's page has its replays.
    pages = {event.pk: event.get_absolute_url() for event in events}
    before, _, after = reverse("records:run_replay", args=[0]).rpartition("0")
    comma = intcomma(1000)[1:-3]
    cells = {}
    for member, event, score, points, run in results.values_list(
        "member", "event", "score", "points", "run"
    ):
        url = f"{before}{run}{after}" if run else pages[event]
        kind = kinds[event]
        said = f"{score:,}".replace(",", comma) if kind.has_plain_score else kind.describe(score)
        link = f'<a href="{url}">{points} <small>{escape(said)}</small></a>'
        cells[member, event] = f"<td>{link}</td>"
    label = gettext("Not played")  # xgettext doesn't look inside an f-string.
    unplayed = f'<td aria-label="{escape(label)}">–</td>'
    for row in rows:
        yield f'<tr><th scope="row"><bdi>{escape(row.name)}</bdi></th><td><b>{row.points}</b></td>'
        yield from (cells.get((row.member_id, event.pk), unplayed) for event in events)
        yield "</tr>"
