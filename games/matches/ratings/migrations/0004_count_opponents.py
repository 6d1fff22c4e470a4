"""Counts the opponents of the matches so far, by the rule for new ones. No rating changes."""

from collections import Counter
from datetime import timedelta
from typing import Any

from django.db import migrations

_OPPONENT_AGE = timedelta(days=1)
_EARLY_TURNS = {"ex": 12, "versus": 16}


def count_opponents(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    changes = apps.get_model("ratings", "RatingChange").objects.using(alias)
    ratings = apps.get_model("ratings", "Rating").objects.using(alias)
    # Two rows for each change, one with each seat. A deleted opponent's age isn't known.
    rows = changes.filter(match__seats__player__isnull=False).values_list(
        *("pk", "player", "game", "match__created_at", "match__reason", "match__state__turns"),
        *("match__seats__player", "match__seats__player__date_joined", "match__seats__outcome"),
    )
    first_changes: dict[tuple[int, str, int], int] = {}
    for row in rows.order_by("pk").iterator():
        pk, player, game, played_at, reason, turns, opponent, joined_at, their_outcome = row
        is_early = reason in ("resigned", "timeout") and sum(turns) < _EARLY_TURNS.get(game, 0)
        is_early_win = is_early and their_outcome == "lost"
        if opponent != player and played_at - joined_at >= _OPPONENT_AGE and not is_early_win:
            first_changes.setdefault((player, game, opponent), pk)
    for pk in first_changes.values():
        changes.filter(pk=pk).update(new_opponent=True)
    for (player, game), count in Counter(key[:2] for key in first_changes).items():
        ratings.filter(player=player, game=game).update(opponents=count)


class Migration(migrations.Migration):
    dependencies = [("ratings", "0003_opponents"), ("matches", "0006_pauses_have_a_limit")]

    operations = [migrations.RunPython(count_opponents, migrations.RunPython.noop)]
