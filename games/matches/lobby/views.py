from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils.text import get_text_list
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, player_for
from accounts.models import Player
from accounts.security.limits import Limit
from games.matches import registry
from games.matches.game import Game
from games.matches.lobby import choices, offers, paused, rematches
from games.matches.lobby.listing import Listing
from games.matches.lobby.models import Offer
from games.matches.models import BotLevel, Match
from games.matches.play.pairing import PRACTICE_LIMIT, start_practice
from games.matches.ratings.models import rating_of
from games.rules.seats import NO_CLOCK

_OFFERS = Limit("offers", count=100, seconds=600, message=gettext_lazy("Too many offers."))

_Destination = Match | Offer | None


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    game, player = registry.game_at(request), known_player(request)
    listing = Listing([player.pk] if player else [])
    chosen, offer = choices.remembered(request, game), listing.offer_of(player)
    if offer and offer.game == game.key and choices.COOKIE not in request.COOKIES:
        chosen = choices.Choices(offer.minutes, offer.private or offer.rated)
    context = {
        "game": game,
        "sections": listing.sections(player),
        "chosen": chosen,
        "practice": choices.remembered_practice(request, game),
        "levels": [BotLevel(level) for level in game.bots],
        "rating": rating_of(player, game.key),
    }
    return render(request, "matches/lobby/lobby.html", context)


@require_safe
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    """The page behind a private link: for its sender to wait on, and for a friend to accept."""
    game, player = registry.game_at(request), known_player(request)
    found = Offer.objects.filter(token=token, game=game.key, private=True)
    offer = found.open().select_related("player").first()
    if offer is None:
        taken = Match.objects.for_lists().filter(pk__in=found.values("match")).first()
        if taken and taken.is_open_to(player):
            return redirect(taken)
        context = {"game": game, "chosen": choices.remembered(request, game)}
        return render(request, "matches/lobby/challenge/closed.html", context, status=404)
    link = request.build_absolute_uri(offer.get_absolute_url())
    page = "waiting" if offer.player == player else "invitation"
    return render(
        request,
        f"matches/lobby/challenge/{page}.html",
        {"game": game, "offer": offer, "link": link},
    )


def _button(view: Callable[..., _Destination]) -> Callable[..., HttpResponse]:
    """A POST that leads to what the view returns. With None, the lobby's socket shows the news."""

    @require_POST
    @wraps(view)
    def respond(request: HttpRequest, **parts: str) -> HttpResponse:
        game, htmx = registry.game_at(request), HtmxDetails(request)
        try:
            destination = view(request, game, **parts)
        except offers.OfferRefused as refusal:
            if htmx:
                return HttpResponse(str(refusal), "text/plain; charset=utf-8", 409)
            messages.error(request, str(refusal))
            destination = None
        if not htmx:
            return redirect(destination or f"{game.key}:lobby")
        if destination:
            return HttpResponseClientRedirect(resolve_url(destination))
        return HttpResponse(status=204)

    return respond


@_button
def post_offer(request: HttpRequest, game: Game) -> None:
    minutes = _minutes(request, game)
    offers.post(_begin_offer(request), minutes, game=game.key, rated=_is_ticked(request, "rated"))


@_button
def quick_match(request: HttpRequest, game: Game) -> Match | None:
    minutes, rated = _minutes(request, game), _is_ticked(request, "rated")
    return offers.quick_match(_begin_offer(request), minutes, game=game.key, rated=rated)


@_button
def challenge_friend(request: HttpRequest, game: Game) -> Offer:
    minutes = _minutes(request, game)
    watchable = _is_ticked(request, "watchable") or choices.remembered_watchable(request)
    player = _begin_offer(request)
    return offers.post(player, minutes, game=game.key, private=True, watchable=watchable)


@_button
def set_watchable(request: HttpRequest, game: Game, token: str) -> None:
    player = known_player(request)
    if player is None:
        raise offers.OfferRefused(offers.GONE)
    offers.set_watchable(player, token, _is_ticked(request, "watchable"))


@_button
def cancel(request: HttpRequest, game: Game, token: str) -> None:
    if player := known_player(request):
        offers.withdraw(player, token=token)


@_button
def accept(request: HttpRequest, game: Game, token: str) -> Match:
    if not Offer.objects.open().filter(token=token).exists():  # Before a guest is made for it.
        raise offers.OfferRefused(offers.GONE)
    return offers.accept(token, player_for(request))


@_button
def accept_rematch(request: HttpRequest, game: Game, match_id: str) -> Match:
    if player := known_player(request):
        return rematches.accept(match_id, player)
    raise offers.OfferRefused(rematches.WITHDRAWN)


@_button
def decline_rematch(request: HttpRequest, game: Game, match_id: str) -> None:
    if player := known_player(request):
        rematches.decline(match_id, player)


@_button
def practise(request: HttpRequest, game: Game) -> Match:
    level, chosen = request.POST.get("level", ""), _practice(request, game)
    if level not in game.bots:
        levels = get_text_list([str(BotLevel(name).label) for name in game.bots], gettext("or"))
        raise BadRequest(gettext("Choose a bot: %(levels)s.") % {"levels": levels})
    player = player_for(request)
    PRACTICE_LIMIT.spend(player.pk)
    with transaction.atomic():  # Withdrawing locks the player's row, which the new seat needs.
        offers.withdraw(player, private=False)
        return start_practice(player, level, game=game.key, **chosen._asdict())


@_button
def discard(request: HttpRequest, game: Game, match_id: str) -> None:
    if player := known_player(request):
        paused.discard(match_id, player)


def _begin_offer(request: HttpRequest) -> Player:
    """Count one more offer against the player's limit, and clear away those that have run out."""
    player = player_for(request)
    _OFFERS.spend(player.pk)
    offers.clear_expired()
    return player


def _minutes(request: HttpRequest, game: Game) -> int:
    clocks = [str(minutes) for minutes in game.minutes]
    chosen = request.POST.get("minutes", str(game.default_minutes))
    if chosen not in clocks:
        choice = get_text_list(clocks, gettext("or"))
        # Translators: The choice is a list such as "5, 10, 15 or 30".
        raise BadRequest(gettext("A clock has %(choice)s minutes.") % {"choice": choice})
    return int(chosen)


def _practice(request: HttpRequest, game: Game) -> choices.Practice:
    """A button that is not beside the options, as on a challenge's page, asks for the last ones."""
    if request.POST.get("options") == "remembered":
        return choices.remembered_practice(request, game)
    minutes = NO_CLOCK if request.POST.get("minutes") == str(NO_CLOCK) else _minutes(request, game)
    return choices.Practice(
        minutes, _is_ticked(request, "open_scores"), _is_ticked(request, "hints")
    )


def _is_ticked(request: HttpRequest, box: str) -> bool:
    return request.POST.get(box) == "on"
