"""A season's page, the forms that start and change one, and the page for a projector."""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.security.limits import Limit
from games.clubs import refreshing
from games.clubs.locks import lock_club
from games.clubs.members import invitation
from games.clubs.models import Club, Event, Member, Season
from games.clubs.seasons import dates, table
from games.clubs.seasons.forms import SeasonForm
from games.inbox import words

_NEW_SEASONS = Limit(
    "seasons", count=20, seconds=3600, message=gettext_lazy("Too many new seasons.")
)
_EVENTS_PROJECTED = 4


def table_context(club: Club, season_id: str | None = None) -> dict[str, Any]:
    """For `clubs/seasons/table.html`: one of the club's seasons, or else the current one."""
    seasons, today = list(club.seasons.all()), timezone.localdate()
    if not seasons:
        raise Http404  # The club has just been deleted.
    season = _find(seasons, season_id) if season_id else dates.current(seasons, today)
    is_past = season.is_over_on(today) or season.number < dates.current(seasons, today).number
    return {
        "club": club,
        "seasons": seasons,
        "season": season,
        "is_past": is_past,
        "is_provisional": season.events.open().filter(results__isnull=False).exists(),
        "rows": table.rows_of(season, with_newcomers=not is_past),
    }


@require_safe
def season_page(request: HttpRequest, viewer: Member, season_id: str) -> HttpResponse:
    context = table_context(viewer.club, season_id) | {"viewer": viewer}
    return render(request, "clubs/seasons/season.html", context)


@require_safe
def projector(request: HttpRequest, viewer: Member) -> HttpResponse:
    club = viewer.club
    context = table_context(club) | invitation.context(request, club)
    rows, events = context["rows"], club.events.open().order_by("closes_at")[:_EVENTS_PROJECTED]
    context |= {
        "rows": rows[: table.WHOLE_CLASS],
        "left_out": len(rows[table.WHOLE_CLASS :]),
        "events": [(event, _time_left(event)) for event in events],
    }
    context |= refreshing.part("clubs/seasons/projected.html", context, request.path)
    if "shown" in request.GET:
        return refreshing.reply(request, context)
    return render(request, "clubs/seasons/projector.html", context)


def _time_left(event: Event) -> str:
    is_dated = event.event_kind.has_closing_date
    return words.time_left(event.closes_at - timezone.now()) if is_dated else ""


@require_http_methods(["GET", "HEAD", "POST"])
def start_next(request: HttpRequest, viewer: Member, season_id: str) -> HttpResponse:
    """The address names the season to follow, so sending the form twice starts only one."""

    def following(seasons: list[Season]) -> Season | None:
        last, today = _find(seasons, season_id), timezone.localdate()
        if last != seasons[-1]:
            return None
        first_free_day = last.ends_on + timedelta(days=1) if last.ends_on else last.starts_on
        return Season(
            club=viewer.club, number=last.number + 1, starts_on=max(today, first_free_day)
        )

    return _form_page(request, viewer, following)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, viewer: Member, season_id: str) -> HttpResponse:
    return _form_page(request, viewer, lambda seasons: _find(seasons, season_id))


@require_POST
def delete(request: HttpRequest, viewer: Member, season_id: str) -> HttpResponse:
    with transaction.atomic():
        lock_club(viewer.club_id)
        season = get_object_or_404(viewer.club.seasons, pk=season_id)
        if not dates.may_delete(season):
            sentence = gettext("Only the latest season can be deleted, while it has no events.")
            messages.error(request, sentence)
            return redirect(season)
        dates.delete(season)
    return redirect(viewer.club)


def _form_page(
    request: HttpRequest, viewer: Member, choose: Callable[[list[Season]], Season | None]
) -> HttpResponse:
    is_posted = request.method == "POST"
    with transaction.atomic() if is_posted else nullcontext():
        if is_posted:
            lock_club(viewer.club_id)
        seasons = list(viewer.club.seasons.all())
        if (season := choose(seasons)) is None:
            return redirect(seasons[-1])
        form = SeasonForm(request.POST if is_posted else None, season, seasons)
        if form.is_valid():
            if season.pk is None:
                _NEW_SEASONS.spend(viewer.player_id)
            dates.save(season, **form.cleaned_data)
            return redirect(season)
    context = {"club": viewer.club, "season": season, "form": form}
    context["may_delete"] = season.pk and dates.may_delete(season)
    return render(request, "clubs/seasons/form.html", context, status=400 if is_posted else 200)


def _find(seasons: list[Season], season_id: str) -> Season:
    for season in seasons:
        if season.pk == int(season_id):
            return season
    raise Http404
