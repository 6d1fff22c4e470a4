from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from accounts.models import Player
from games.matches import registry
from games.matches.game import Game
from games.matches.lobby import choices
from games.matches.lobby.buttons import button, minutes_by_days, offer_maker
from games.matches.lobby.by_days import challenges
from games.matches.lobby.by_days.opponents import opponents_of
from games.matches.lobby.full_lists import PAGE_SIZE
from games.matches.lobby.models import Offer
from games.rules.refusals import Refused
from games.rules.time_controls import CLOCKS_BY_DAYS


@require_safe
def opponents(request: HttpRequest, game: Game) -> HttpResponse:
    """Everyone whom the player can challenge without a link, or only the one in `?opponent=`."""
    player = known_player(request)
    chosen = _opponent(player, request.GET.get("opponent", ""))
    people = [chosen] if chosen else opponents_of(player) if player else []
    minutes = choices.remembered(request, game).minutes
    context = {
        "game": game,
        "games": registry.games(),
        "opponent": chosen,
        "page": Paginator(people, PAGE_SIZE).get_page(request.GET.get("page")),
        "clocks_by_days": CLOCKS_BY_DAYS,
        "minutes": minutes if minutes in CLOCKS_BY_DAYS else min(CLOCKS_BY_DAYS),
    }
    return render(request, "matches/lobby/opponents.html", context)


@button
def challenge_opponent(request: HttpRequest, game: Game) -> Offer:
    minutes = minutes_by_days(request)
    opponent = _opponent(known_player(request), request.POST.get("opponent", ""))
    if opponent is None:
        raise Refused("not_an_opponent")
    return challenges.send(offer_maker(request), opponent.pk, minutes, game=game.key)


@button
def by_days_instead(request: HttpRequest, game: Game, token: str) -> Offer:
    """The sender of a live challenge changes it. Their friend answers it with one of their own."""
    minutes = minutes_by_days(request)
    offer = Offer.objects.open().filter(token=token, private=True, recipient=None).first()
    if offer is None:
        raise Refused("offer_gone")
    if offer.days:  # Its sender has changed it already.
        return offer
    player = offer_maker(request)
    if offer.player == player:
        return challenges.replace_live(player, token, minutes)
    return challenges.send(player, offer.player_id, minutes, game=offer.game)


@button
def decline(request: HttpRequest, game: Game, token: str) -> None:
    if player := known_player(request):
        challenges.decline(player, token)


def _opponent(player: Player | None, typed_id: str) -> Player | None:
    is_an_id = typed_id.isdecimal() and len(typed_id) < 19
    return opponents_of(player).filter(pk=int(typed_id)).first() if player and is_an_id else None
