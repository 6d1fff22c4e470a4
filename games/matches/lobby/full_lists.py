"""A page for each of the lobby's lists, for when the lobby has no room for all of it."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import known_account, known_player
from games.matches.game import Game
from games.matches.lobby import choices, rows
from games.matches.lobby.models import Offer
from games.matches.lobby.own_rows import own_rows
from games.matches.models import Match

PAGE_SIZE = 30


@require_safe
def offers(request: HttpRequest, game: Game) -> HttpResponse:
    listed = Offer.objects.listed().exclude(player=known_player(request))
    return _render_page(request, game, "offers", listed, rows.offer_rows)


@require_safe
def live_matches(request: HttpRequest, game: Game) -> HttpResponse:
    return _render_page(request, game, "matches", Match.objects.to_watch(), rows.match_rows)


@require_safe
def own_matches(request: HttpRequest, game: Game) -> HttpResponse:
    player = known_player(request)
    own = own_rows([player.pk])[player.pk] if player else []
    return _render_page(request, game, "own", own, list)


def _render_page(
    request: HttpRequest, game: Game, name: str, items: Any, as_rows: Callable[[Any], object]
) -> HttpResponse:
    page = Paginator(items, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "game": game,
        "chosen": choices.remembered(request, game),
        "has_account": bool(known_account(request)),
        "page": page,
        "rows": as_rows(page.object_list),
    }
    return render(request, f"matches/lobby/full_lists/{name}.html", context)
