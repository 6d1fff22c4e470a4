from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from accounts.models import Player
from games.records.models.rankings import SCORES, Kind, Ranking
from games.records.rankings import standings
from games.records.rankings.results import monday_of, results_for

_KINDS = (*SCORES, Kind.RATING)


@require_safe
def rankings(request: HttpRequest) -> HttpResponse:
    ranking, player = _chosen(request), known_player(request)
    context = {
        "kinds": _KINDS,
        "ranking": ranking,
        "leaders": standings.leaders(ranking),
        "size": standings.size_of(ranking),
    }
    own = _own_place(player, ranking) if player else {}
    return render(request, "records/rankings.html", context | own)


def _chosen(request: HttpRequest) -> Ranking:
    kind, period = request.GET.get("of", Kind.CLASSIC), request.GET.get("period", "all")
    if kind not in _KINDS or period not in ("all", "week"):
        raise BadRequest("The rankings are of classic, easy or rating, for all time or the week.")
    is_weekly = period == "week" and kind in SCORES
    return Ranking(Kind(kind), monday_of(timezone.now()) if is_weekly else None)


def _own_place(player: Player, ranking: Ranking) -> dict[str, Any]:
    if player.is_guest:
        for _, value, _ in results_for(ranking, player=player)[:1]:
            return {"guest_score": value, "guest_place": standings.place_of(value, ranking)}
    elif own := standings.standing_of(player, ranking):
        above = standings.next_above(own.value, ranking)
        return {"own": own, "behind": above and above - own.value}
    return {}
