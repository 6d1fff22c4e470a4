"""What becomes of a player's sockets when their session, name or account changes."""

from collections.abc import Collection
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from accounts.signals import guest_merging
from games.realtime.models import Connection
from games.realtime.process import this_process
from games.realtime.sockets import sessions


@locker(Step.CONNECTIONS)
def _lock_connections(player_ids: Collection[int]) -> None:
    """A closing socket locks its connection before its match, and a log-in must keep that order."""
    lock_rows(Connection.objects.filter(player_id__in=player_ids))


@receiver(guest_merging)
def _move_connections(guest: Player, player: Player, **kwargs: Any) -> None:
    Connection.objects.filter(player_id=guest.pk).update(player_id=player.pk)


@receiver(post_save, sender=Player)
def _player_saved(instance: Player, created: bool, update_fields: Any, **kwargs: Any) -> None:
    if not created and (not update_fields or update_fields & {"username", "password", "is_active"}):
        _reconnect_sockets(instance)


@receiver(pre_delete, sender=Player)
def _player_deleted(instance: Player, **kwargs: Any) -> None:
    _reconnect_sockets(instance)


@receiver(user_logged_out)
def _reconnect_sockets(user: Player | None, **kwargs: Any) -> None:
    if user:
        this_process().hub.publish(sessions.TOPIC, str(user.pk))
