"""Who has what open, across all processes: a row for each player's socket."""

import secrets
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from games.matches import changes, clock, writer
from games.matches.models import Connection, Match, Seat, Server
from games.matches.state import State

THIS_SERVER = secrets.token_hex(16)
SILENCE_MS = 10_000
"""A process that hasn't reported for this long is taken for dead, and its sockets with it."""

_BURIALS_AT_ONCE = 50


def connections(topic: str) -> QuerySet[Connection]:
    return Connection.objects.filter(topic=topic)


def new_connection(player_id: int, topic: str, seat: int | None) -> Connection:
    return Connection(secrets.token_hex(16), THIS_SERVER, player_id, topic, seat)


@transaction.atomic
def enter(connection: Connection) -> None:
    Connection.objects.bulk_create([connection], ignore_conflicts=True)
    _update_seat(connection)
    if connection.seat is not None:
        Seat.objects.filter(match=connection.topic, number=connection.seat).update(opened=True)


@transaction.atomic
def leave(connection: Connection) -> None:
    Connection.objects.filter(pk=connection.pk).delete()
    _update_seat(connection)


def report() -> bool:
    """Say that this process is alive. False if the others had taken it for dead."""
    if Server.objects.filter(pk=THIS_SERVER).update(seen_at=clock.now()):
        return True
    Server.objects.create(pk=THIS_SERVER, seen_at=clock.now())
    return False


def bury_the_dead() -> None:
    """Close the books of processes that have stopped, which never get to do so themselves."""
    Server.objects.filter(seen_at__lt=clock.now() - SILENCE_MS).delete()
    orphans = Connection.objects.exclude(server__in=Server.objects.values("pk"))
    for connection in orphans.exclude(server=THIS_SERVER)[:_BURIALS_AT_ONCE]:
        with transaction.atomic():
            # Asked again, since its process may have come back meanwhile.
            if orphans.filter(pk=connection.pk).delete()[0]:
                _update_seat(connection)


def _update_seat(connection: Connection) -> None:
    if connection.seat is not None and Match.objects.filter(pk=connection.topic).exists():
        writer.change(connection.topic, partial(_count_sockets, seat=connection.seat))


def _count_sockets(state: State, now: int, seat: int) -> State:
    is_here = connections(state.id).filter(seat=seat).exists()
    # Always a new value, and so a write: of two that race, the second must count again.
    return (changes.arrive if is_here else changes.leave)(state, now, seat)._replace()
