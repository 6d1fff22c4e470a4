from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from accounts.models import Player
from games.matches import registry
from games.matches.ratings.models import rating_of
from games.records.models.rankings import SCORES, Kind, Ranking, RemovedScore
from games.records.rankings import standings
from games.records.rankings.results import monday_of, results_for, runs_for


@require_safe
def rankings(request: HttpRequest) -> HttpResponse:
    ranking, player = _chosen(request), known_player(request)
    context = {
        "tabs": _tabs(ranking),
        "ranking": ranking,
        "leaders": standings.leaders(ranking),
        "size": standings.size_of(ranking),
    }
    own = _own_place(player, ranking) | _removed_score(player, ranking) if player else {}
    return render(request, "records/rankings/rankings.html", context | own)


def _chosen(request: HttpRequest) -> Ranking:
    kind, period = request.GET.get("of", Kind.CLASSIC), request.GET.get("period", "all")
    game = request.GET.get("game", registry.DEFAULT)
    if kind not in (*SCORES, Kind.RATING) or period not in ("all", "week"):
        raise BadRequest(
            _("The rankings are of classic, easy or rating, for all time or the week.")
        )
    if game not in registry.GAMES:
        raise BadRequest(
            _("A rating is for one of these games: %(games)s.")
            % {"games": ", ".join(registry.GAMES)}
        )
    if kind == Kind.RATING:
        return Ranking(Kind.RATING, game=game)
    return Ranking(Kind(kind), monday_of(timezone.now()) if period == "week" else None)


def _tabs(chosen: Ranking) -> dict[str, Ranking]:
    """Each ranking that the page links to, by its query string."""
    period = "&period=week" if chosen.since else ""
    tabs = {f"of={kind}{period}": Ranking(kind, chosen.since) for kind in SCORES}
    for key in registry.GAMES:
        query = "of=rating" if key == registry.DEFAULT else f"of=rating&game={key}"
        tabs[query] = Ranking(Kind.RATING, game=key)
    return tabs


def _own_place(player: Player, ranking: Ranking) -> dict[str, Any]:
    if player.is_guest:
        for _player, value, _run in results_for(ranking, player=player)[:1]:
            return {"guest_score": value, "guest_place": standings.place_of(value, ranking)}
    elif own := standings.standing_of(player, ranking):
        above = standings.next_above(own.value, ranking)
        return {"own": own, "behind": above and above - own.value}
    elif ranking.game:
        return {"rating": rating_of(player, ranking.game)}
    return {}


def _removed_score(player: Player, ranking: Ranking) -> dict[str, Any]:
    """The player's best score here, if it has been taken off."""
    if ranking.kind not in SCORES:
        return {}
    removed = RemovedScore.objects.filter(run__in=runs_for(ranking, player=player)[:1])
    return {"removed": removed.select_related("run").defer("run__moves").first()}
