"""The pages with a board to play on. Opening one creates no player and no run."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, require_admission
from games.html.compression import brotli_on_first_visit
from games.rules import daily
from games.solo import progress
from games.solo.daily import panel
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import openings, screen
from games.solo.views.refusals import as_http_errors

_TUTORIAL_COOKIE = "tiledeck_tutorial"


@require_safe
def todays_board(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    day = panel.unfinished_day(known_player(request), now) or daily.day_of(now)
    return game(request, Mode.DAILY, day=day)


@require_safe
def board_of(request: HttpRequest, day: date) -> HttpResponse:
    is_practice = daily.is_archived(day, timezone.now()) and "run" not in request.GET
    return game(request, Mode.PRACTICE if is_practice else Mode.DAILY, day=day)


@require_safe
@brotli_on_first_visit
@as_http_errors()
def game(request: HttpRequest, mode: str, number: int = 0, day: date | None = None) -> HttpResponse:
    require_admission(request)
    slot, now = Slot(mode, number, day), timezone.now()
    run = _run_in_address(request, slot) or openings.current_run(slot, known_player(request), now)
    context = screen.whole(run, request, now)
    context["offer_tutorial"] = tutorial_is_on_offer(request)
    if HtmxDetails(request):  # A page that has played offline is asking for the server's board.
        headers = {"Tiledeck-Board": run.version, "Tiledeck-Slot": slot.url}
        return HttpResponse(
            render_to_string(run.solo_mode.reply_template, context), headers=headers
        )
    return render(request, "solo/play/page.html", context)


def _run_in_address(request: HttpRequest, slot: Slot) -> Run | None:
    """`?run=` names a run, so that its result shows after Back or without JavaScript."""
    run_id = request.GET.get("run", "")
    if not run_id.isdecimal() or len(run_id) > 18:
        return None
    runs = progress.runs_of(known_player(request)).in_slot(slot)
    run = runs.filter(pk=int(run_id), is_set_aside=False).first()
    return None if run is None or run.was_given_up else run


def tutorial_is_on_offer(request: HttpRequest) -> bool:
    # Release 1.0.0 named the cookie "tutorial".
    has_skipped = _TUTORIAL_COOKIE in request.COOKIES or "tutorial" in request.COOKIES
    return not has_skipped and not progress.runs_of(known_player(request)).exists()


@require_safe
def skip_tutorial(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    response.set_cookie(_TUTORIAL_COOKIE, "skipped", max_age=timedelta(days=365), samesite="Lax")
    return response
