"""Keeps the stored connections true to this process's sockets, through outages too."""

from contextlib import suppress

from games.matches import presence
from games.matches.live import database
from games.matches.models import Connection

_open: set[Connection] = set()
_to_enter: set[Connection] = set()
_to_strike: set[Connection] = set()


def add(connection: Connection) -> None:
    """Note a connection that has just been stored."""
    _open.add(connection)


async def strike(connection: Connection) -> None:
    _open.discard(connection)
    _to_strike.add(connection)
    with suppress(database.Unavailable):  # `correct` tries again.
        await database.call(presence.leave, connection)
        _to_strike.discard(connection)


async def report() -> None:
    """Apart from `correct`, which can take long enough for this process to be taken for dead."""
    if not await database.call(presence.report):
        _to_enter.update(_open)


async def correct() -> None:
    for connection in tuple(_to_enter):
        await database.call(presence.enter, connection)
        _to_enter.discard(connection)
        if connection not in _open:
            _to_strike.add(connection)
    for connection in tuple(_to_strike):
        await strike(connection)
    await database.call(presence.bury_the_dead)
