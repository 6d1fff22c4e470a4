from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.matches.ratings.models import rating_of
from games.records.profile import dailies, figures, history
from games.rules import daily
from games.solo import months
from games.solo.roadmap import roadmap_for


@require_safe
def profile(request: HttpRequest) -> HttpResponse:
    player, now = known_player(request), timezone.now()
    if player is None:
        return render(request, "records/profile/visitor.html")
    shown = request.GET.get("show", "all")
    if shown not in history.FILTERS:
        raise BadRequest(f"The history shows one of: {', '.join(history.FILTERS)}.")
    context = {
        "dailies": dailies.dailies(player, months.asked_for(request, daily.day_of(now)), now),
        "endless": figures.endless(player),
        "roadmap": roadmap_for(player),
        "rating": rating_of(player),
        "ratings": figures.ratings(player),
        "records": figures.match_records(player),
        "history": history.history(player, shown, request.GET.get("page")),
        "filters": history.FILTERS,
        "shown": shown,
    }
    return render(request, "records/profile/profile.html", context)
