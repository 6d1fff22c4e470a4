"""The home page, which leads to every game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.solo import progress
from games.solo.daily import panel
from games.solo.modes import Mode, endless_modes
from games.solo.rounds.roadmap import roadmap_for
from games.solo.views.pages import tutorial_is_on_offer

_SAMPLE_CELLS = (0, 0, 2, 0, 4, 8, 16, 2, 256, 128, 64, 32, 512, 1024, 2048, 4)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player, now = known_player(request), timezone.now()
    in_progress = progress.runs_of(player).in_progress().filter(mode__in=endless_modes())
    resumable = {run.mode: run for run in in_progress}
    classic = resumable.get(Mode.CLASSIC)
    context = {
        "resumable": resumable,
        "showcase": classic.cells if classic else _SAMPLE_CELLS,
        "best": {mode: progress.best_score(player, mode) for mode in endless_modes()},
        "roadmap": roadmap_for(player),
        "offer_tutorial": tutorial_is_on_offer(request),
    }
    return render(request, "config/home.html", context | panel.home_context(player, now))
