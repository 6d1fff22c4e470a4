"""The queries that moves make, and the copying of checkpoints, in plain SQL.

Building them with the ORM took longer than all the rest of the view.
"""

from typing import Any

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.row_query import RowQuery
from games.realtime.database import poll
from games.solo.models import Run
from games.solo.modes import Slot

_FIELDS = {field.name: field for field in Run._meta.fields}
_LOAD = RowQuery(Run, "id = %s AND player_id = %s", defer=["moves"])
_BEST = (
    "SELECT score FROM solo_run WHERE player_id = %s AND mode = %s AND counts = %s AND id <> %s "
    "ORDER BY score DESC LIMIT 1"
)
_ANY = "SELECT 1 FROM solo_run WHERE player_id = %s AND mode = %s AND number = %s LIMIT 1"
_ENDS_WITH = "SELECT 1 FROM solo_run WHERE id = %s AND substr(moves, length(moves) + 1 - %s) = %s"
_COPY_CHECKPOINTS = (
    "INSERT INTO solo_checkpoint (run_id, cells, score, moves_made, tally) "
    "SELECT %s, cells, score, moves_made, tally FROM solo_checkpoint "
    "WHERE run_id = %s AND moves_made <= %s"
)


def load(run_id: int, player_id: int) -> Run | None:
    """The player's run, with its moves deferred."""
    return _LOAD.first(run_id, player_id)


def has_played(player_id: int, slot: Slot) -> bool:
    """Whether the player has any run with the slot's mode and number, on whatever date."""
    return bool(poll(_ANY, player_id, str(slot.mode), slot.number))


def ends_with(run: Run, letters: str) -> bool:
    """Whether these are the last of its stored moves."""
    return bool(poll(_ENDS_WITH, run.pk, len(letters), letters))


def update(run: Run, fields: dict[str, Any], letters: str) -> bool:
    """Set fields and add moves, unless the stored run has another version or player by now."""
    with connection.cursor() as cursor:
        changes = {f'"{name}" = %s': _stored(name, fields[name], cursor.db) for name in fields}
        if letters:
            # The database appends them, so that a long run costs no more than a short one.
            changes["moves = moves || %s"] = letters
        cursor.execute(
            f"UPDATE solo_run SET {', '.join(changes)} "
            "WHERE id = %s AND version = %s AND player_id = %s",
            [*changes.values(), run.pk, run.version, run.player_id],
        )
        return bool(cursor.rowcount)


def _stored(name: str, value: Any, database: BaseDatabaseWrapper) -> Any:
    return value if type(value) in (int, str) else _FIELDS[name].get_db_prep_save(value, database)


def copy_checkpoints(source_id: int, run: Run) -> None:
    """Give a run the checkpoints of the run that its moves came from, without loading them."""
    with connection.cursor() as cursor:
        cursor.execute(_COPY_CHECKPOINTS, [run.pk, source_id, run.moves_made])


def best_score(player_id: int, mode: str, without: int | None = None) -> int:
    """The highest score that counts, leaving out the run whose id is `without`."""
    with connection.cursor() as cursor:
        cursor.execute(_BEST, [player_id, str(mode), True, without or 0])
        row = cursor.fetchone()
    return row[0] if row else 0
