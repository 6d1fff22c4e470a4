"""Closes a player's sockets when they log out, or when their name or account changes.

A socket learns who its player is only from its handshake, so the page must make a new one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.sessions import changed_since_loaded
from games.realtime.database import DatabaseDown
from games.realtime.process import Process, this_process
from games.realtime.repeating import every

_TOPIC = "sessions"
"""Its news is the id of a player whose sockets must close."""

_CHECK_SECONDS = 5


class SessionWatcher:
    def __init__(self, process: Process) -> None:
        self.players: dict[Callable[[], Awaitable[None]], Player] = {}
        """Maps the function that closes a socket to its player, as loaded at the handshake."""
        self._database = process.database
        process.hub.subscribe(_TOPIC, self._close_sockets_of)
        self._task = asyncio.create_task(every(_CHECK_SECONDS, self._check_players))

    async def _check_players(self) -> None:
        """News can be lost, and a command such as `changepassword` sends none."""
        if players := list(self.players.values()):
            with suppress(DatabaseDown):
                for player in await self._database.call(changed_since_loaded, players):
                    await self._close_sockets_of(str(player.pk))

    async def _close_sockets_of(self, player_id: str) -> None:
        for close, player in tuple(self.players.items()):
            if str(player.pk) == player_id:
                await close()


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
        this_process().hub.publish(_TOPIC, str(user.pk))
