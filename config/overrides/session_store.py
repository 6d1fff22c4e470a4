"""Django's database sessions, read in plain SQL, since every move reads one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

_LOAD = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        row = None
        # The key comes from a cookie, and PostgreSQL would raise at a NUL in it.
        if self.session_key and self.session_key.isalnum():
            with connection.cursor() as cursor:
                now = cursor.db.ops.adapt_datetimefield_value(timezone.now())
                cursor.execute(_LOAD, [self.session_key, now])
                row = cursor.fetchone()
        if row is None:
            self._session_key = None  # Otherwise a client could choose its new session's key.
            return {}
        return self.decode(row[0])
