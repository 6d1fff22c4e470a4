"""What becomes of a player's matches and sockets at a merge, a suspension or a deletion."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models import Exists, OuterRef
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from games.matches import changes, writer
from games.matches.live import hub
from games.matches.models import Connection, Match, Seat
from games.rules.refusals import IllegalAction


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
def _follow_changes(instance: Player, created: bool, update_fields: Any, **kwargs: Any) -> None:
    if not instance.is_active:
        resign_everywhere(instance)
    if not created and (not update_fields or update_fields & {"username", "password", "is_active"}):
        _send_back(instance)


@receiver(pre_delete, sender=Player)
def _leave_for_good(instance: Player, **kwargs: Any) -> None:
    """A match stays for as long as one of its people does."""
    seats = Seat.objects.filter(player=instance)
    others = Seat.objects.filter(match=OuterRef("match"), player__isnull=False)
    alone = seats.exclude(Exists(others.exclude(player=instance)))
    Match.objects.filter(pk__in=alone.values("match")).only("pk").delete()
    resign_everywhere(instance)
    seats.update(player=None)  # At once, in case the opponent is in the same deletion.
    _send_back(instance)


@receiver(user_logged_out)
def _send_back(user: Player | None, **kwargs: Any) -> None:
    """A socket learns who its player is only from its handshake, so it must make a new one."""
    if user:
        hub.tell(hub.SESSIONS, str(user.pk))


def resign_everywhere(player: Player) -> None:
    for seat in Seat.objects.filter(player=player, ended_at=None):
        with suppress(IllegalAction):  # It has just ended by itself.
            writer.change(seat.match_id, partial(changes.resign, seat=seat.number))
