from collections.abc import Callable
from contextlib import suppress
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
from games.matches.lobby import choices, offers
from games.matches.lobby.listing import Listing
from games.matches.lobby.models import Offer
from games.matches.models import BotLevel, Match, Seat
from games.matches.play import changes, writer
from games.matches.play.pairing import PRACTICE_LIMIT, ask_for_rematch, start_practice
from games.matches.ratings.models import rating_of
from games.matches.table import words
from games.rules.refusals import Refused
from games.rules.time_controls import LIVE, PRACTICE, TimeControl

OFFER_LIMIT = Limit("offers", count=100, seconds=600, message=gettext_lazy("Too many offers."))

_Destination = Match | Offer | None


@require_safe
def lobby(request: HttpRequest, game: Game) -> HttpResponse:
    player = known_player(request)
    listing = Listing([player.pk] if player else [])
    chosen, offer = choices.remembered(request, game), listing.offer_of(player)
    if offer and offer.game == game.key and choices.COOKIE not in request.COOKIES:
        chosen = choices.Choices(offer.minutes, offer.private or offer.rated)
    context = {
        "game": game,
        "games": registry.games(),
        "sections": listing.sections(player),
        "chosen": chosen,
        "practice": choices.remembered_practice(request, game),
        "levels": [BotLevel(level) for level in game.bots],
        "rating": rating_of(player, game.key),
    }
    return render(request, "matches/lobby/lobby.html", context)


@require_safe
def challenge(request: HttpRequest, game: Game, token: str) -> HttpResponse:
    """The page behind a private link: for its sender to wait on, and for a friend to accept."""
    player = known_player(request)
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


@_button
def post_offer(request: HttpRequest, game: Game) -> None:
    minutes = _minutes(request, game, LIVE)
    offers.post(_offer_maker(request), minutes, game=game.key, rated=_is_ticked(request, "rated"))


@_button
def quick_match(request: HttpRequest, game: Game) -> Match | None:
    minutes, rated = _minutes(request, game, LIVE), _is_ticked(request, "rated")
    return offers.quick_match(_offer_maker(request), minutes, game=game.key, rated=rated)


@_button
def challenge_friend(request: HttpRequest, game: Game) -> Offer:
    minutes = _minutes(request, game, LIVE)
    watchable = _is_ticked(request, "watchable") or choices.remembered_watchable(request)
    player = _offer_maker(request)
    return offers.post(player, minutes, game=game.key, private=True, watchable=watchable)


@_button
def set_watchable(request: HttpRequest, game: Game, token: str) -> None:
    player = known_player(request)
    if player is None:
        raise Refused("offer_gone")
    offers.set_watchable(player, token, _is_ticked(request, "watchable"))


@_button
def cancel(request: HttpRequest, game: Game, token: str) -> None:
    if player := known_player(request):
        offers.withdraw(player, token=token)


@_button
def accept(request: HttpRequest, game: Game, token: str) -> Match:
    # Checked first, so that a visitor doesn't become a guest for nothing.
    if not Offer.objects.open().filter(token=token).exists():
        raise Refused("offer_gone")
    return offers.accept(token, player_for(request))


@_button
def accept_rematch(request: HttpRequest, game: Game, match_id: str) -> Match:
    seat = _own_seat(request, match_id)
    rematch = seat and ask_for_rematch(match_id, seat.number, may_offer=False).rematch
    if not rematch:
        raise Refused("rematch_gone")
    return Match.objects.get(pk=rematch)


@_button
def decline_rematch(request: HttpRequest, game: Game, match_id: str) -> None:
    seat = _own_seat(request, match_id)
    if seat and seat.rematch_offered:
        writer.change(match_id, changes.drop_rematch, seat.number)


@_button
def practise(request: HttpRequest, game: Game) -> Match:
    if request.POST.get("options") == "remembered":  # “Play a bot meanwhile” has no form.
        options = choices.remembered_practice(request, game)
    else:
        options = choices.practice_options(_minutes(request, game, PRACTICE), request.POST)
    level = request.POST.get("level", "")
    if level not in game.bots:
        levels = get_text_list([str(BotLevel(name).label) for name in game.bots], gettext("or"))
        raise BadRequest(gettext("Choose a bot: %(levels)s.") % {"levels": levels})
    player = player_for(request)
    PRACTICE_LIMIT.spend(player.pk)
    with transaction.atomic():
        offers.withdraw(player, private=False)
        return start_practice(player, level, game=game.key, **options)


@_button
def discard(request: HttpRequest, game: Game, match_id: str) -> None:
    if seat := _own_seat(request, match_id):
        with suppress(Refused):  # It is over already, or it is against a person.
            writer.change(match_id, changes.discard, seat.number)


def _own_seat(request: HttpRequest, match_id: str) -> Seat | None:
    player = known_player(request)
    return Seat.objects.filter(match=match_id, player=player).first() if player else None


def _offer_maker(request: HttpRequest) -> Player:
    """Count one more offer against the player's limit, and clear away those that have run out."""
    player = player_for(request)
    OFFER_LIMIT.spend(player.pk)
    offers.clear_expired()
    return player


def _minutes(request: HttpRequest, game: Game, control: TimeControl) -> int:
    chosen = request.POST.get("minutes", str(game.default_minutes))
    if chosen not in map(str, control.choices(game.minutes)):
        choice = get_text_list([str(minutes) for minutes in game.minutes], gettext("or"))
        # Translators: The choice is a list such as "5, 10, 15 or 30".
        raise BadRequest(gettext("A clock has %(choice)s minutes.") % {"choice": choice})
    return int(chosen)


def _is_ticked(request: HttpRequest, box: str) -> bool:
    return request.POST.get(box) == "on"
