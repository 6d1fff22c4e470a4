"""What becomes of a player's matches when the player is merged, suspended or deleted."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from games.matches import changes, writer
from games.matches.models import Connection, Seat
from games.rules.ex import IllegalAction


@receiver(guest_merging)
def _move_seats(guest: Player, player: Player, **kwargs: Any) -> None:
    # Nobody plays themselves: a seat opposite the account stays the guest's, and goes with it.
    seats = Seat.objects.filter(player=guest).exclude(match__seats__player=player)
    if Seat.objects.filter(player=player, engaged=True).exists():
        # Both are in a match. Two at once is better than one lost by logging in.
        seats.update(player=player, engaged=False)
    else:
        seats.update(player=player)
    Connection.objects.filter(player_id=guest.pk).update(player_id=player.pk)


@receiver(post_save, sender=Player)
def _resign_if_suspended(instance: Player, **kwargs: Any) -> None:
    if not instance.is_active:
        _resign_everywhere(instance)


@receiver(pre_delete, sender=Player)
def _resign_everywhere(instance: Player, **kwargs: Any) -> None:
    for seat in Seat.objects.filter(player=instance, ended_at=None):
        with suppress(IllegalAction):  # It has just ended by itself.
            writer.change(seat.match_id, partial(changes.resign, seat=seat.number))
