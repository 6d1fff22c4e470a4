"""Sending and declining challenges by days.

They are offers, so `offers` accepts and withdraws them. As there, each change first locks the rows
of the players concerned.
"""

from collections.abc import Collection, Iterator
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.guests import lock_players, may_play
from accounts.models import Player
from accounts.signals import guest_merging
from games.inbox import blocks, notices, waiting
from games.matches import registry
from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.play.pairing import require_room, require_welcome
from games.matches.table import words
from games.rules.refusals import Refused

_RECIPIENTS = (
    "SELECT recipient_id FROM lobby_offer"
    " WHERE recipient_id IN ({ids}) AND match_id IS NULL AND NOT declined"
)


@transaction.atomic
def make_link(player: Player, minutes: int, *, game: str, watchable: bool = False) -> Offer:
    """A challenge for whoever gets its link. Each call makes another, for another friend."""
    lock_players(player.pk)
    offer = Offer(player=player, game=game, minutes=minutes, private=True, watchable=watchable)
    _save_new(offer)
    return offer


@transaction.atomic
def send(player: Player, recipient_id: int, minutes: int, *, game: str) -> Offer:
    """Challenge one person, in place of any earlier challenge to them at this game.

    Asking for the same again, while it is open, changes nothing and sends no second notice.
    """
    lock_players(player.pk, recipient_id)
    recipient = Player.objects.filter(pk=recipient_id).first()
    if recipient is None or not may_play(recipient):
        raise Refused("cannot_play_here")
    if recipient == player:
        raise Refused("own_offer")
    require_welcome(player, recipient)
    earlier = Offer.objects.filter(player=player, recipient=recipient, game=game, match=None)
    if same := earlier.open().filter(minutes=minutes).first():
        return same
    earlier.delete()
    offer = Offer(player=player, recipient=recipient, game=game, minutes=minutes, private=True)
    _save_new(offer)
    blocks.count_challenge(player.pk, recipient.pk)
    notices.send([recipient.pk], offer.get_absolute_url())
    return offer


@transaction.atomic
def replace_live(player: Player, token: str, minutes: int) -> Offer:
    """Turn the player's live challenge into one by days. A link that was sent goes on working."""
    lock_players(player.pk)
    offer = Offer.objects.open().filter(player=player, token=token, private=True).first()
    if offer is None:
        raise Refused("offer_gone")
    if not offer.days:
        offer.minutes, offer.match = minutes, None
        _save_new(offer)
    return offer


@transaction.atomic
def decline(player: Player, token: str) -> None:
    found = Offer.objects.open().filter(recipient=player, token=token)
    lock_players(player.pk, *found.values_list("player", flat=True))
    if offer := found.first():
        found.update(declined=True)
        offers.announce(offer)


def _save_new(offer: Offer) -> None:
    """Save a challenge, if its sender has room for it and for its match."""
    control = offer.time_control
    assert control.is_by_days
    assert control.most_at_once
    require_room(offer.player, control)
    if Offer.objects.by_days().open().filter(player=offer.player).count() >= control.most_at_once:
        raise Refused("too_many_open_challenges", most=control.most_at_once)
    offer.renew_challenge()
    offer.save()
    offers.announce(offer)


@waiting.source
def items(player_ids: Collection[int]) -> Iterator[waiting.Item]:
    player_ids = waiting.players_in(_RECIPIENTS, player_ids)
    if not player_ids:
        return
    for offer in Offer.objects.open().filter(recipient__in=player_ids).select_related("player"):
        assert offer.recipient_id
        yield waiting.Item(
            offer.recipient_id,
            waiting.Kind.CHALLENGE,
            offer.get_absolute_url(),
            _("%(name)s challenges you") % {"name": offer.player},
            f"{registry.get(offer.game).name} · {words.days_a_turn(offer.days)}",
            sender_id=offer.player_id,
            time_left=offer.expires_at - timezone.now(),
        )


@receiver(guest_merging)
def _move_challenges(guest: Player, player: Player, **kwargs: Any) -> None:
    """The account takes over all of them, apart from those between it and the guest."""
    both = [guest, player]
    Offer.objects.filter(player__in=both, recipient__in=both).delete()
    Offer.objects.by_days().filter(player=guest).update(player=player)
    Offer.objects.filter(recipient=guest).update(recipient=player)
