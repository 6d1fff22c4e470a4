from contextlib import suppress

from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import get_text_list
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.guests import known_player, player_for
from games.matches import registry
from games.matches.game import Game
from games.matches.lobby import choices, offers
from games.matches.lobby.buttons import (
    button,
    is_by_days,
    is_ticked,
    minutes_by_days,
    minutes_for,
    offer_maker,
)
from games.matches.lobby.by_days import challenges
from games.matches.lobby.listing import Listing
from games.matches.lobby.models import Offer
from games.matches.models import BotLevel, Match, Seat
from games.matches.play import changes, writer
from games.matches.play.pairing import PRACTICE_LIMIT, ask_for_rematch, start_practice
from games.matches.ratings.models import rating_of
from games.rules.refusals import Refused
from games.rules.time_controls import CLOCKS_BY_DAYS, LIVE, PRACTICE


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
        "clocks_by_days": CLOCKS_BY_DAYS,
        "practice": choices.remembered_practice(request, game),
        "levels": [BotLevel(level) for level in game.bots],
        "rating": rating_of(player, game.key),
    }
    return render(request, "matches/lobby/lobby.html", context)


@require_safe
def challenge(request: HttpRequest, game: Game, token: str) -> HttpResponse:
    """The page of a challenge: for its sender to wait on, and for a friend to accept."""
    player = known_player(request)
    found = Offer.objects.filter(token=token, game=game.key, private=True)
    offer = found.open_or_declined().select_related("player", "recipient").first()
    if offer is None or not offer.is_for(player) or (offer.declined and offer.player != player):
        taken = Match.objects.for_lists().filter(pk__in=found.values("match")).first()
        if taken and taken.is_open_to(player):
            return redirect(taken)
        context = {"game": game, "chosen": choices.remembered(request, game)}
        return render(request, "matches/lobby/challenge/closed.html", context, status=404)
    page = "invitation" if offer.player != player else "sent" if offer.recipient else "waiting"
    terms = {
        "game": game,
        "offer": offer,
        "link": request.build_absolute_uri(offer.get_absolute_url()),
        "shortest_by_days": min(CLOCKS_BY_DAYS),
    }
    return render(request, f"matches/lobby/challenge/{page}.html", terms)


@button
def post_offer(request: HttpRequest, game: Game) -> None:
    minutes = _public_minutes(request, game)
    offers.post(offer_maker(request), minutes, game=game.key, rated=is_ticked(request, "rated"))


@button
def quick_match(request: HttpRequest, game: Game) -> Match | None:
    minutes, rated = _public_minutes(request, game), is_ticked(request, "rated")
    return offers.quick_match(offer_maker(request), minutes, game=game.key, rated=rated)


@button
def challenge_friend(request: HttpRequest, game: Game) -> Offer:
    watchable = is_ticked(request, "watchable") or choices.remembered_watchable(request)
    if is_by_days(request):
        minutes = minutes_by_days(request)
        return challenges.make_link(
            offer_maker(request), minutes, game=game.key, watchable=watchable
        )
    minutes = minutes_for(request, game, LIVE)
    player = offer_maker(request)
    return offers.post(player, minutes, game=game.key, private=True, watchable=watchable)


@button
def set_watchable(request: HttpRequest, game: Game, token: str) -> None:
    player = known_player(request)
    if player is None:
        raise Refused("offer_gone")
    offers.set_watchable(player, token, is_ticked(request, "watchable"))


@button
def cancel(request: HttpRequest, game: Game, token: str) -> None:
    if player := known_player(request):
        offers.withdraw(player, token=token)


@button
def accept(request: HttpRequest, game: Game, token: str) -> Match:
    player = known_player(request)
    accepted = Offer.objects.filter(token=token).values("match")
    if player and (seat := player.seats.filter(match__in=accepted, ended_at=None).first()):
        return seat.match  # The post is a repeat, as after a lost reply.
    # Checked first, so that a visitor doesn't become a guest for nothing.
    offer = Offer.objects.open().filter(token=token).first()
    if offer is None or not offer.is_for(player):
        raise Refused("offer_gone")
    return offers.accept(token, player_for(request))


@button
def accept_rematch(request: HttpRequest, game: Game, match_id: str) -> Match:
    seat = _own_seat(request, match_id)
    rematch = seat and ask_for_rematch(match_id, seat.number, may_offer=False).rematch
    if not rematch:
        raise Refused("rematch_gone")
    return Match.objects.get(pk=rematch)


@button
def decline_rematch(request: HttpRequest, game: Game, match_id: str) -> None:
    seat = _own_seat(request, match_id)
    if seat and seat.rematch_offered:
        writer.change(match_id, changes.drop_rematch, seat.number)


@button
def practise(request: HttpRequest, game: Game) -> Match:
    if request.POST.get("options") == "remembered":  # “Play a bot meanwhile” has no form.
        options = choices.remembered_practice(request, game)
    else:
        options = choices.practice_options(minutes_for(request, game, PRACTICE), request.POST)
    level = request.POST.get("level", "")
    if level not in game.bots:
        levels = get_text_list([str(BotLevel(name).label) for name in game.bots], gettext("or"))
        raise BadRequest(gettext("Choose a bot: %(levels)s.") % {"levels": levels})
    player = player_for(request)
    PRACTICE_LIMIT.spend(player.pk)
    with transaction.atomic():
        offers.withdraw(player, private=False)
        return start_practice(player, level, game=game.key, **options)


@button
def discard(request: HttpRequest, game: Game, match_id: str) -> None:
    if seat := _own_seat(request, match_id):
        with suppress(Refused):  # It is over already, or it is against a person.
            writer.change(match_id, changes.discard, seat.number)


def _public_minutes(request: HttpRequest, game: Game) -> int:
    if is_by_days(request):
        raise Refused("days_need_a_challenge")
    return minutes_for(request, game, LIVE)


def _own_seat(request: HttpRequest, match_id: str) -> Seat | None:
    player = known_player(request)
    return Seat.objects.filter(match=match_id, player=player).first() if player else None
