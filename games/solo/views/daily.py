"""The line of a daily's result that waits for a search."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.solo import progress
from games.solo.daily import solutions


@require_safe
def best_known(request: HttpRequest, run_id: str) -> HttpResponse:
    """204 while the search goes on, which leaves the page's line as it is."""
    run = get_object_or_404(progress.runs_of(known_player(request)), pk=run_id)
    best = solutions.best_known(run, timezone.now())
    if best and best.is_pending:
        return HttpResponse(status=204)
    return render(request, "solo/daily/best_known.html", {"run": run, "best_known": best})
