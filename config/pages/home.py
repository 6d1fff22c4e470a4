"""The home page, which leads to every game."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.clubs.models import Member
from games.solo import progress, waiting
from games.solo.daily import panel
from games.solo.modes import Mode, endless_modes
from games.solo.rounds.roadmap import roadmap_for
from games.solo.views.pages import tutorial_is_on_offer


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "config/home.html", context(request))


def context(request: HttpRequest) -> dict[str, Any]:
    player, now = known_player(request), timezone.now()
    in_progress = progress.runs_of(player).in_progress().filter(mode__in=endless_modes())
    roadmap = roadmap_for(player)
    shown: dict[str, Any] = {
        "resumable": {run.mode: run for run in in_progress},
        "showcase": waiting.SAMPLE_CELLS,
        "best": {mode: progress.best_score(player, mode) for mode in (Mode.CLASSIC, Mode.EASY)},
        "roadmap": roadmap,
        "memberships": Member.objects.of(player),
        "offer_tutorial": tutorial_is_on_offer(request),
    }
    if player and (player.runs.exists() or player.seats.exists()):
        shown["solo_items"] = waiting.items_for(player, roadmap, now)
    return shown | panel.home_context(player, now)
