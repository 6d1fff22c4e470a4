"""The pages with a board to play on. Opening one creates nothing."""

from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player, require_admission
from games.rules import daily
from games.solo import openings, progress, screen, tutorial
from games.solo.models import Mode, Round, Run, Slot


@require_safe
def game(request: HttpRequest, mode: Mode, number: int = 0) -> HttpResponse:
    return _page(request, Slot(mode, number))


@require_safe
def todays_board(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    day = daily.day_of(now)
    yesterday = Slot(Mode.DAILY, day=day - timedelta(days=1))
    unfinished = progress.runs_of(known_player(request)).in_slot(yesterday).in_progress()
    if yesterday.day and not daily.is_archived(yesterday.day, now) and unfinished.exists():
        return _page(request, yesterday)
    return _page(request, Slot(Mode.DAILY, day=day))


@require_safe
def board_of(request: HttpRequest, day: date) -> HttpResponse:
    is_practice = daily.is_archived(day, timezone.now()) and "run" not in request.GET
    return _page(request, Slot(Mode.PRACTICE if is_practice else Mode.DAILY, day=day))


@require_safe
def practice(request: HttpRequest, day: date) -> HttpResponse:
    return _page(request, Slot(Mode.PRACTICE, day=day))


def _page(request: HttpRequest, slot: Slot) -> HttpResponse:
    require_admission(request)
    player, now = known_player(request), timezone.now()
    run = _run_in_address(request, slot) or openings.current_run(slot, player, now)
    context: dict[str, Any] = screen.game(run, player, now, steps=())
    if slot.mode in (Mode.ROUND, Mode.ROUND_TRIAL):
        context["round"] = Round.objects.filter(number=slot.number).first()
    elif slot.mode == Mode.TUTORIAL:
        context["lessons"] = tutorial.LESSONS
    elif slot.mode == Mode.DAILY and not run.ending:
        context |= screen.daily_panel(player, now)
    context["offer_tutorial"] = slot.mode != Mode.TUTORIAL and tutorial_is_on_offer(request)
    return render(request, "solo/play.html", context)


def _run_in_address(request: HttpRequest, slot: Slot) -> Run | None:
    """Without JavaScript each move ends in a redirect that names the run, so that its end shows."""
    run_id = request.GET.get("run", "")
    if not run_id.isdecimal() or len(run_id) > 18:
        return None
    return progress.runs_of(known_player(request)).in_slot(slot).filter(pk=int(run_id)).first()


def tutorial_is_on_offer(request: HttpRequest) -> bool:
    return (
        "tutorial" not in request.COOKIES and not progress.runs_of(known_player(request)).exists()
    )


@require_safe
def skip_tutorial(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    response.set_cookie("tutorial", "skipped", max_age=timedelta(days=365), samesite="Lax")
    return response
