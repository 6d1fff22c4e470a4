from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.records.profile import dailies, figures, history
from games.rules import daily
from games.solo.daily import months
from games.solo.rounds.roadmap import roadmap_for


@require_safe
def profile(request: HttpRequest) -> HttpResponse:
    player, now = known_player(request), timezone.now()
    if player is None:
        return render(request, "records/profile/visitor.html")
    shown, filters = request.GET.get("show", "all"), history.filters()
    if shown not in filters:
        raise BadRequest(_("The history shows one of: %(names)s.") % {"names": ", ".join(filters)})
    context = {
        "dailies": dailies.dailies(player, months.asked_for(request, daily.day_of(now)), now),
        "endless": figures.endless(player),
        "roadmap": roadmap_for(player),
        "games": figures.matches(player),
        "history": history.history(player, shown, request.GET.get("page")),
        "filters": filters,
        "shown": shown,
    }
    return render(request, "records/profile/profile.html", context)
