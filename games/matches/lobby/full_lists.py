"""A page for each of the lobby's lists, for when the lobby has no room for all of it."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.matches.game import Game
from games.matches.lobby import choices, rows
from games.matches.lobby.models import Offer
from games.matches.models import Match

PAGE_SIZE = 30


@require_safe
def offers(request: HttpRequest, game: Game) -> HttpResponse:
    player = known_player(request)
    page = _page(request, Offer.objects.listed().exclude(player=player))
    context = {
        "offers": rows.offer_rows(page.object_list),
        "has_account": bool(player and not player.is_guest),
    }
    return _render(request, game, "offers", page, context)


@require_safe
def live_matches(request: HttpRequest, game: Game) -> HttpResponse:
    page = _page(request, Match.objects.to_watch())
    return _render(request, game, "matches", page, {"matches": rows.match_rows(page.object_list)})


@require_safe
def own_matches(request: HttpRequest, game: Game) -> HttpResponse:
    player = known_player(request)
    page = _page(request, rows.own_matches([player.pk]).get(player.pk, []) if player else [])
    return _render(request, game, "own", page, {"matches": page.object_list})


def _page(request: HttpRequest, items: Any) -> Any:
    return Paginator(items, PAGE_SIZE).get_page(request.GET.get("page"))


def _render(
    request: HttpRequest, game: Game, name: str, page: Page[Any], context: dict[str, Any]
) -> HttpResponse:
    shared = {"game": game, "chosen": choices.remembered(request, game), "page": page}
    return render(request, f"matches/lobby/full_lists/{name}.html", context | shared)
