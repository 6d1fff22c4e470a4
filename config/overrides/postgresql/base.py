"""Django's PostgreSQL backend, with a pool that fails at once and recovers at once.

Left alone, psycopg's pool keeps every caller waiting while the server is down, and afterwards
sleeps for 1, 2, 4… seconds between the dead connections that it finds. Here the first dead
connection discards the whole pool, and a new one opens only when the server answers.

Its commits wait for the disk, even on a server where `synchronous_commit` is off.
"""

import select
import threading
from typing import Any

from django.db.backends.postgresql import base
from psycopg import Connection
from psycopg_pool import ConnectionPool, PoolTimeout

# Only "off" is changed. Every other value waits for the disk, and may be set for replicas.
_WAIT_FOR_DISK = (
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'"
)

_pools_lock = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _connection_pools: dict[str, ConnectionPool]

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not (pool := self.pool):
            return super().get_new_connection(conn_params)
        if pool.closed:
            self.Database.connect(**conn_params).close()
        try:
            connection = super().get_new_connection(conn_params)
        except PoolTimeout:
            self._discard_pool(pool)
            raise
        if is_disconnected(connection):
            self._discard_pool(connection._pool)
            connection.close()
            return self.get_new_connection(conn_params)
        return connection

    def _configure_connection(self, connection: Connection[Any]) -> bool:
        super()._configure_connection(connection)  # type: ignore[misc]
        connection.execute(_WAIT_FOR_DISK)
        return True  # Django then commits, if the connection doesn't do so by itself.

    def _close(self) -> None:
        if self.pool and self.connection is not None and self.connection.broken:
            self._discard_pool(self.connection._pool)
        super()._close()  # type: ignore[misc]

    def _discard_pool(self, pool: ConnectionPool) -> None:
        with _pools_lock:
            if self._connection_pools.get(self.alias) is pool:
                del self._connection_pools[self.alias]
        pool.close(timeout=0)


def is_disconnected(idle: Connection[Any]) -> bool:
    """An idle connection is readable only if the server has closed it. This sends no query."""
    if idle.closed:
        return True
    poller = select.poll()
    poller.register(idle.fileno(), select.POLLIN)
    return bool(poller.poll(0))
