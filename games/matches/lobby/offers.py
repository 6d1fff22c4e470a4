"""Posting, withdrawing and accepting offers.

Each change first locks the rows of the players concerned. So one player's changes happen one at a
time, even on several servers.
"""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Abs, Coalesce
from django.dispatch import receiver
from django.utils import timezone

from accounts.guests import lock_players
from accounts.models import Player
from accounts.signals import guest_merging
from games.inbox import waiting
from games.matches.lobby.models import GRACE, LEASE, Offer
from games.matches.models import Match
from games.matches.play.pairing import has_room, require_room, require_welcome, start_match
from games.matches.ratings.models import START, Rating, rating_of
from games.matches.signals import LOBBY_TOPIC, match_started, refresh_lobby
from games.realtime import presence
from games.rules.refusals import Refused
from games.rules.time_controls import LIVE


@transaction.atomic
def post(
    player: Player,
    minutes: int,
    *,
    game: str,
    rated: bool = False,
    private: bool = False,
    watchable: bool = False,
) -> Offer:
    """Make this the player's one live offer. Asking for the same again keeps its link."""
    lock_players(player.pk)
    require_room(player, LIVE)
    terms = {
        "game": game,
        "minutes": minutes,
        "private": private,
        "rated": rated and not (private or player.is_guest),
    }
    offer = Offer.objects.standing().filter(player=player, **terms).first()
    if offer is None:
        Offer.objects.live().filter(player=player).delete()
        offer = Offer(player=player, **terms)
    offer.watchable = private and watchable
    if private:
        offer.renew_challenge()
    else:
        offer.expires_at = timezone.now() + LEASE
    offer.save()
    refresh_lobby()
    return offer


@transaction.atomic
def set_watchable(player: Player, token: str, watchable: bool) -> None:
    """Say whether others may watch the match of the player's challenge, until it is accepted."""
    lock_players(player.pk)
    challenge = Offer.objects.open().filter(player=player, token=token, private=True)
    if not challenge.update(watchable=watchable):
        raise Refused("offer_gone")


@transaction.atomic
def withdraw(player: Player, **which: object) -> None:
    lock_players(player.pk)
    for offer in Offer.objects.standing().filter(player=player, **which):
        offer.delete()
        announce(offer)


@transaction.atomic
def accept(token: str, player: Player, *, rated: bool | None = None) -> Match:
    """Start the offer's match. It is rated if both sides want that and both have accounts.

    If `rated` is None, the player goes along with what the offer asks for.
    """
    found = Offer.objects.open().filter(token=token)
    lock_players(player.pk, *found.values_list("player", flat=True))
    offer = found.select_related("player").first()
    if offer is None or not offer.is_for(player):
        raise Refused("offer_gone")
    if offer.player == player:
        raise Refused("own_offer")
    require_room(player, offer.time_control)
    if offer.days:
        require_welcome(player, offer.player)
    elif _is_playing(offer.player):
        raise Refused("sender_is_playing", name=str(offer.player))
    wishes = offer.rated, offer.rated if rated is None else rated
    match = start_match(
        offer.player,
        player,
        game=offer.game,
        minutes=offer.minutes,
        private=offer.private,
        watchable=offer.watchable,
        rated=all(wishes),
        was_rating_wanted=any(wishes),
        first=1 if offer.days else None,  # Whoever accepts is here, and the sender may not be.
    )
    # Starting the match deleted a public offer. A challenge stays, and its link leads to the match.
    Offer.objects.filter(pk=offer.pk).update(match=match)
    announce(offer)
    return match


def quick_match(player: Player, minutes: int, *, game: str, rated: bool) -> Match | None:
    """Accept the most fitting offer of this game and clock. If there is none, post one."""
    rated = rated and not player.is_guest
    if match := _accept_closest(player, game, minutes, rated):
        return match
    post(player, minutes, game=game, rated=rated)
    # Two players who ask at the same moment both post an offer. Looking again pairs them.
    return _accept_closest(player, game, minutes, rated)


def renew(player_id: int) -> None:
    """The player has the lobby open, so their public offer stays in it."""
    now = timezone.now()
    own = Offer.objects.filter(player=player_id, private=False, expires_at__gt=now - GRACE)
    # Most people in the lobby have no offer, so reading first saves a write for each of them.
    if expires_at := own.values_list("expires_at", flat=True).first():
        own.update(expires_at=now + LEASE)
        if expires_at <= now:
            refresh_lobby()


def hide_if_gone(player_id: int) -> None:
    """Nobody should be paired with a player who has closed their last page of the lobby."""
    now = timezone.now()
    own = Offer.objects.filter(player=player_id, private=False, expires_at__gt=now)
    if own.exists() and not presence.is_present(player_id, LOBBY_TOPIC):
        own.update(expires_at=now)
        refresh_lobby()


def clear_expired() -> None:
    Offer.objects.filter(expires_at__lt=timezone.now() - GRACE).delete()


def announce(offer: Offer) -> None:
    """Update the pages that show an offer, once this transaction has committed."""
    refresh_lobby()
    if offer.recipient_id:
        waiting.changed(offer.recipient_id)


def _accept_closest(player: Player, game: str, minutes: int, rated: bool) -> Match | None:
    own = rating_of(player, game)
    theirs = Rating.objects.filter(player=OuterRef("player"), game=game).values("shown")
    gap = Abs(Coalesce(Subquery(theirs), START) - (own.shown if own else START))
    fitting = Offer.objects.listed().filter(game=game, minutes=minutes).exclude(player=player)
    closest = fitting.order_by("-rated" if rated else "rated", gap, "created_at")
    while not _is_playing(player) and (offer := closest.first()):
        with suppress(Refused):  # Someone else was quicker.
            return accept(offer.token, player, rated=rated)
        closest = closest.exclude(pk=offer.pk)
    return None


def _is_playing(player: Player) -> bool:
    return not has_room(player, LIVE)


@receiver(match_started)
def _unlist_players(match: Match, **kwargs: Any) -> None:
    if not match.days:
        Offer.objects.filter(player__in=match.seats.values("player"), private=False).delete()


@receiver(guest_merging)
def _move_offer(guest: Player, player: Player, **kwargs: Any) -> None:
    """The account takes over the guest's live offer and its link. Of two, the newer stays."""
    both = Offer.objects.live().filter(player__in=[guest, player])
    usable = both.filter(private=True) if _is_playing(guest) or _is_playing(player) else both
    if kept := usable.standing().order_by("-created_at").first():
        both.exclude(pk=kept.pk).delete()
        both.update(player=player)
    refresh_lobby()
