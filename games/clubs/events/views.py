"""The pages and buttons of events. `access.guarded` has checked who the viewer is."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import Case, When
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.security.limits import Limit
from games.clubs import access
from games.clubs.events import daily, listing, table, writer
from games.clubs.events.forms import closing_form_for
from games.clubs.events.races import LiveRace
from games.clubs.events.rounds import ClubRound
from games.clubs.models import KINDS, Event, Member
from games.races.models import MOST_RACERS
from games.races.views.refusals import explain
from games.rules.refusals import Refused
from games.solo.views import pages as solo_pages

_CHANGES = Limit(
    "club events",
    count=200,
    seconds=3600,
    message=gettext_lazy("You have set or changed too many events."),
)
_PAGE_SIZE = 30
_REFUSALS = {
    "event_gone": gettext_lazy("That event has been cancelled."),
    "event_closed": gettext_lazy("That event has closed."),
}
_View = Callable[..., HttpResponse]


def _explains_refusals(view: _View) -> _View:
    """Answer a Refused with the club's page, which shows how things stand and says why."""

    @wraps(view)
    def explaining(request: HttpRequest, viewer: Member, **route: Any) -> HttpResponse:
        try:
            return view(request, viewer, **route)
        except Refused as refused:
            messages.error(request, _REFUSALS.get(refused.code) or explain(refused.code)[2])
            return redirect(viewer.club)

    return explaining


@require_safe
def all_events(request: HttpRequest, viewer: Member) -> HttpResponse:
    context: dict[str, Any] = {"club": viewer.club, "viewer": viewer}
    if "section" in request.GET:  # The club's page has heard of a change.
        return render(request, "clubs/events/lists.html", context | listing.section(viewer))
    closing_if_open = Case(When(closes_at__gt=timezone.now(), then="closes_at"))
    events = listing.events_of(viewer).order_by(
        closing_if_open.asc(nulls_last=True), "-closes_at", "-pk"
    )
    page = Paginator(events, _PAGE_SIZE).get_page(request.GET.get("page"))
    context |= {"page": page, "lines": listing.lines_for(viewer, list(page))}
    return render(request, "clubs/events/all.html", context)


@require_safe
def event_page(request: HttpRequest, viewer: Member, event_id: str) -> HttpResponse:
    event = _event(viewer, event_id)
    kind = event.event_kind
    context = {
        "club": viewer.club,
        "viewer": viewer,
        "event": event,
        "kind": kind,
        "line": listing.lines_for(viewer, [event])[0],
    }
    if not kind.template:
        context["rows"] = table.rows_of(event, viewer)
    context |= kind.page_context(event, request, viewer)
    return render(request, "clubs/events/event.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@_explains_refusals
def new_event(request: HttpRequest, viewer: Member, kind: str) -> HttpResponse:
    event_kind = KINDS.get(kind)
    if not (event_kind and event_kind.form_class):
        raise Http404
    form_class: Callable[..., Any] = event_kind.form_class
    form = form_class(request.POST if request.method == "POST" else None, host=viewer)
    if "round" in request.GET:  # The host has come from that round's page.
        form.initial = form.initial | {"round": request.GET["round"]}
    if form.is_valid():
        _CHANGES.spend(viewer.player_id)
        event = writer.create(viewer.club_id, event_kind, form.cleaned_data)
        return redirect(event.event_kind.host_url(event))
    context = {"club": viewer.club, "kind": event_kind, "form": form}
    if kind == LiveRace.key and viewer.club.members.present().count() > MOST_RACERS:
        context["most_racers"] = MOST_RACERS
    return render(request, "clubs/events/new.html", context, status=400 if form.errors else 200)


@require_POST
@_explains_refusals
def enter(request: HttpRequest, viewer: Member, event_id: str) -> HttpResponse:
    if not Event.objects.filter(pk=event_id).exists():
        raise Refused("event_gone")
    return redirect(writer.enter(_event(viewer, event_id), viewer))


@require_http_methods(["GET", "HEAD", "POST"])
@_explains_refusals
def change(request: HttpRequest, viewer: Member, event_id: str) -> HttpResponse:
    if request.POST.get("do") == "cancel" and not Event.objects.filter(pk=event_id).exists():
        return redirect(viewer.club)  # The button was pressed twice.
    event, form = _event(viewer, event_id), None
    if event.event_kind.has_closing_date and event.is_open:
        form = closing_form_for(event, request.POST if request.POST.get("do") == "move" else None)
    if request.method == "POST":
        _CHANGES.spend(viewer.player_id)
        match request.POST.get("do"):
            case "cancel":
                writer.cancel(event)
                messages.success(request, gettext("The event is cancelled."))
                return redirect(viewer.club)
            case "close" | "move" if form is None:
                raise Refused("event_closed")
            case "close":
                writer.close(event)
                return redirect(event)
            case "move" if form and form.is_valid():
                writer.move_closing(event, form.cleaned_data["closes_at"])
                return redirect(event)
    context = {"club": viewer.club, "event": event, "form": form}
    status = 400 if request.method == "POST" else 200
    return render(request, "clubs/events/change.html", context, status=status)


@require_POST
def count_daily(request: HttpRequest, viewer: Member) -> HttpResponse:
    if (choice := request.POST.get("daily")) not in ("on", "off"):
        raise BadRequest(gettext("Choose whether the Daily Board counts."))
    daily.set_counting(viewer.club_id, choice == "on")
    return redirect(viewer.club)


def round_board(request: HttpRequest, event_id: str) -> HttpResponseBase:
    """A solo page's address has only its slot's number. It is open to those whom its event is."""
    club_id = Event.objects.filter(pk=event_id).values_list("club", flat=True).first()
    return access.guarded(_board, "event")(request, club_id or 0, number=int(event_id))


def _board(request: HttpRequest, viewer: Member, number: int) -> HttpResponse:
    return solo_pages.game(request, ClubRound.key, number)


def _event(viewer: Member, event_id: str) -> Event:
    return get_object_or_404(listing.events_of(viewer), pk=event_id)
