from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, player_for
from accounts.limits import Limit
from accounts.models import Player
from games.matches.lobby import offers
from games.matches.lobby.listing import Listing
from games.matches.lobby.models import Offer
from games.matches.models import BotLevel, Match
from games.matches.pairing import DEFAULT_MINUTES, MINUTES, PRACTICE_LIMIT, start_practice
from games.matches.ratings.models import rating_of

_OFFERS = Limit("offers", count=100, seconds=600)

_Destination = Match | Offer | None


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    listing = Listing([player.pk] if player else [])
    offer = listing.offer_of(player)
    context = {
        "sections": listing.sections(player),
        "clocks": MINUTES,
        "minutes": offer.minutes if offer else DEFAULT_MINUTES,
        "rated": offer is None or offer.private or offer.rated,
        "rating": rating_of(player),
    }
    return render(request, "matches/lobby/lobby.html", context)


@require_safe
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    """The page behind a private link: for its sender to wait on, and for a friend to accept."""
    player = known_player(request)
    found = Offer.objects.filter(token=token, private=True)
    offer = found.open().select_related("player").first()
    if offer is None:
        if player and (taken := found.filter(match__seats__player=player).first()):
            return redirect("matches:match", taken.match_id)
        return render(request, "matches/lobby/closed.html", status=404)
    context = {"offer": offer, "link": request.build_absolute_uri(offer.get_absolute_url())}
    page = "waiting" if offer.player == player else "invitation"
    return render(request, f"matches/lobby/{page}.html", context)


def _button(view: Callable[..., _Destination]) -> Callable[..., HttpResponse]:
    """A POST that leads to what the view returns. With None, the lobby's socket shows the news."""

    @require_POST
    @wraps(view)
    def respond(request: HttpRequest, **parts: str) -> HttpResponse:
        htmx = HtmxDetails(request)
        try:
            destination = view(request, **parts)
        except offers.Refused as refusal:
            if htmx:
                return HttpResponse(str(refusal), "text/plain; charset=utf-8", 409)
            messages.error(request, str(refusal))
            destination = None
        if not htmx:
            return redirect(destination or "matches:lobby")
        if destination:
            return HttpResponseClientRedirect(resolve_url(destination))
        return HttpResponse(status=204)

    return respond


@_button
def post_offer(request: HttpRequest) -> None:
    minutes = _minutes(request)
    offers.post(_poster(request), minutes, rated=_wants_rated(request))


@_button
def quick_match(request: HttpRequest) -> Match | None:
    minutes = _minutes(request)
    return offers.quick_match(_poster(request), minutes, rated=_wants_rated(request))


@_button
def challenge_friend(request: HttpRequest) -> Offer:
    minutes = _minutes(request)
    return offers.post(_poster(request), minutes, private=True)


@_button
def cancel(request: HttpRequest, token: str) -> None:
    if player := known_player(request):
        offers.withdraw(player, token=token)


@_button
def accept(request: HttpRequest, token: str) -> Match:
    if not Offer.objects.open().filter(token=token).exists():  # Before a guest is made for it.
        raise offers.Refused(offers.GONE)
    return offers.accept(token, player_for(request))


@_button
def practise(request: HttpRequest) -> Match:
    level, minutes = request.POST.get("level", ""), _minutes(request)
    if level not in BotLevel.values:
        raise BadRequest("Choose the Easy, Medium or Hard bot.")
    player = player_for(request)
    PRACTICE_LIMIT.spend(player.pk)
    with transaction.atomic():  # Withdrawing holds the player's row.
        offers.withdraw(player, private=False)
        return start_practice(player, level, minutes=minutes)


def _poster(request: HttpRequest) -> Player:
    player = player_for(request)
    _OFFERS.spend(player.pk)
    offers.clear_expired()
    return player


def _minutes(request: HttpRequest) -> int:
    chosen = request.POST.get("minutes", str(DEFAULT_MINUTES))
    if chosen not in map(str, MINUTES):
        raise BadRequest("A clock has 5, 10, 15 or 30 minutes.")
    return int(chosen)


def _wants_rated(request: HttpRequest) -> bool:
    return request.POST.get("rated") == "on"
