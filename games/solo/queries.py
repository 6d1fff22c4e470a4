"""The three queries that every move makes, in plain SQL.

Building them with the ORM took longer than all the rest of the view.
"""

from typing import Any

from django.db import connection

from accounts.row_query import RowQuery
from games.solo.models import Run

_FIELDS = {field.name: field for field in Run._meta.fields}
_LOAD = RowQuery(Run, "id = %s AND player_id = %s", defer=["moves"])
_BEST = (
    "SELECT score FROM solo_run WHERE player_id = %s AND mode = %s AND counts = %s AND id <> %s "
    "ORDER BY score DESC LIMIT 1"
)


def load(run_id: int, player_id: int) -> Run | None:
    """The player's run, with its moves deferred."""
    return _LOAD.first(run_id, player_id)


def update(run: Run, fields: dict[str, Any], letters: str) -> bool:
    """Set fields and add moves, unless the stored run is no longer at this one's version."""
    with connection.cursor() as cursor:
        changes = {
            f'"{name}" = %s': _FIELDS[name].get_db_prep_save(value, cursor.db)
            for name, value in fields.items()
        }
        if letters:
            # The database appends them, so that a long run costs no more than a short one.
            changes["moves = moves || %s"] = letters
        cursor.execute(
            f"UPDATE solo_run SET {', '.join(changes)} WHERE id = %s AND version = %s",
            [*changes.values(), run.pk, run.version],
        )
        return bool(cursor.rowcount)


def best_score(player_id: int, mode: str, without: int | None = None) -> int:
    """The highest score that counts, leaving out the run whose id is `without`."""
    with connection.cursor() as cursor:
        cursor.execute(_BEST, [player_id, str(mode), True, without or 0])
        row = cursor.fetchone()
    return row[0] if row else 0
