"""Which player has which page open, across all processes. Each of their sockets has a row.

Every process also updates its Server row once a second. If it stops doing so, the others delete
its connections. If it was only slow, it stores them again.
"""

import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from accounts.signals import guest_merging
from games.realtime.clock import SiteClock
from games.realtime.database import Database, DatabaseDown, poll, update
from games.realtime.models import Connection, Server
from games.realtime.signals import presence_changed
from games.realtime.silence import SILENT_PROCESS_MS

_DELETIONS_AT_ONCE = 50
_REPORT_ALIVE = "UPDATE matches_server SET seen_at = %s WHERE id = %s"
_ANY_ROWS_OF_STOPPED_SERVERS = (
    "SELECT 1 FROM matches_server WHERE seen_at < %s UNION ALL "
    "SELECT 1 FROM matches_connection WHERE server NOT IN (SELECT id FROM matches_server) LIMIT 1"
)


class Presence:
    """Keeps this process's Connection rows in step with its sockets, even across an outage."""

    def __init__(self, clock: SiteClock, writes: Database) -> None:
        self._clock, self._writes = clock, writes
        self._server_id = secrets.token_hex(16)
        self._open: set[Connection] = set()
        self._to_store: set[Connection] = set()
        self._to_delete: set[Connection] = set()

    def new_connection(self, player_id: int, topic: str) -> Connection:
        return Connection(secrets.token_hex(16), self._server_id, player_id, topic)

    def track(self, connection: Connection) -> None:
        """Note a connection that has just been stored."""
        self._open.add(connection)

    async def close(self, connection: Connection, last_heard_at: int | None = None) -> None:
        self._open.discard(connection)
        self._to_delete.add(connection)
        row = Connection.objects.filter(pk=connection.pk)
        with suppress(DatabaseDown):  # `correct_rows` tries again.
            await self._writes.call(delete, row, last_heard_at)
            self._to_delete.discard(connection)

    def report_alive(self) -> bool:
        """False if this process had no Server row, so the others may have deleted its rows."""
        if update(_REPORT_ALIVE, self._clock.now(), self._server_id):
            return True
        Server.objects.create(pk=self._server_id, seen_at=self._clock.now())
        return False

    def store_all_again(self) -> None:
        self._to_store.update(self._open)

    async def correct_rows(self) -> None:
        """Store the rows that others have deleted, and delete those that an outage left."""
        for connection in tuple(self._to_store):
            await self._writes.call(store, connection)
            self._to_store.discard(connection)
            if connection not in self._open:
                self._to_delete.add(connection)
        for connection in tuple(self._to_delete):
            await self.close(connection)
        await self._writes.call(self.delete_rows_of_stopped_servers)

    def delete_rows_of_stopped_servers(self) -> None:
        """A process that is killed can't delete its own rows."""
        silent_since = self._clock.now() - SILENT_PROCESS_MS
        if not poll(_ANY_ROWS_OF_STOPPED_SERVERS, silent_since):
            return
        Server.objects.filter(seen_at__lt=silent_since).delete()
        orphans = Connection.objects.exclude(server__in=Server.objects.values("pk"))
        for connection in orphans.exclude(server=self._server_id)[:_DELETIONS_AT_ONCE]:
            # The filter is applied again, since the row's process may have come back meanwhile.
            delete(orphans.filter(pk=connection.pk), last_heard_at=silent_since)


def is_present(player_id: int, topic: str) -> bool:
    return Connection.objects.filter(player_id=player_id, topic=topic).exists()


@transaction.atomic
def store(connection: Connection) -> None:
    Connection.objects.bulk_create([connection], ignore_conflicts=True)
    presence_changed.send(
        Connection, topic=connection.topic, player_id=connection.player_id, last_heard_at=None
    )


@transaction.atomic
def delete(connections: QuerySet[Connection], last_heard_at: int | None = None) -> None:
    # The player is read from the row, because it changes when a guest logs in to an account.
    for pk, topic, player_id in connections.values_list("pk", "topic", "player_id"):
        if connections.filter(pk=pk).delete()[0]:
            presence_changed.send(
                Connection, topic=topic, player_id=player_id, last_heard_at=last_heard_at
            )


@locker(Step.CONNECTIONS)
def _lock_connections(player_ids: Collection[int]) -> None:
    """A closing socket locks its connection before its match, and a log-in must keep that order."""
    lock_rows(Connection.objects.filter(player_id__in=player_ids))


@receiver(guest_merging)
def _move_connections(guest: Player, player: Player, **kwargs: Any) -> None:
    Connection.objects.filter(player_id=guest.pk).update(player_id=player.pk)
