"""What the views behind the lobby's buttons share: their replies, their limit and their fields."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, resolve_url
from django.utils.text import get_text_list
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import player_for
from accounts.models import Player
from accounts.security.limits import Limit
from games.matches.game import Game
from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.table import words
from games.rules.refusals import Refused
from games.rules.time_controls import CLOCKS_BY_DAYS, TimeControl

OFFER_LIMIT = Limit("offers", count=100, seconds=600, message=gettext_lazy("Too many offers."))

_Destination = Match | Offer | None


def button(view: Callable[..., _Destination]) -> Callable[..., HttpResponse]:
    """Make a view that handles one of the lobby's buttons, with or without htmx.

    The browser goes to the match or the offer that `view` returns. If that is None, it stays in
    the lobby, whose socket shows what has changed.
    """

    @require_POST
    @wraps(view)
    def respond(request: HttpRequest, game: Game, **parts: str) -> HttpResponse:
        htmx = HtmxDetails(request)
        try:
            destination = view(request, game, **parts)
        except Refused as refused:
            why = words.explain(refused.refusal)
            if htmx:
                return HttpResponse(why, "text/plain; charset=utf-8", 409)
            messages.error(request, why)
            destination = None
        if not htmx:
            return redirect(destination or f"{game.key}:lobby")
        if destination:
            return HttpResponseClientRedirect(resolve_url(destination))
        return HttpResponse(status=204)

    return respond


def offer_maker(request: HttpRequest) -> Player:
    """Count one more offer against the player's limit, and clear away those that have run out."""
    player = player_for(request)
    OFFER_LIMIT.spend(player.pk)
    offers.clear_expired()
    return player


def minutes_for(request: HttpRequest, game: Game, control: TimeControl) -> int:
    chosen = request.POST.get("minutes", str(game.default_minutes))
    if chosen not in map(str, control.choices(game.minutes)):
        choice = get_text_list([str(minutes) for minutes in game.minutes], gettext("or"))
        # Translators: The choice is a list such as "5, 10, 15 or 30".
        raise BadRequest(gettext("A clock has %(choice)s minutes.") % {"choice": choice})
    return int(chosen)


def is_by_days(request: HttpRequest) -> bool:
    return request.POST.get("minutes", "") in map(str, CLOCKS_BY_DAYS)


def minutes_by_days(request: HttpRequest) -> int:
    if not is_by_days(request):
        choice = get_text_list([str(days) for days in CLOCKS_BY_DAYS.values()], gettext("or"))
        # Translators: The choice is a list such as "1, 3 or 7".
        raise BadRequest(gettext("A turn has %(choice)s days.") % {"choice": choice})
    return int(request.POST["minutes"])


def is_ticked(request: HttpRequest, box: str) -> bool:
    return request.POST.get(box) == "on"
