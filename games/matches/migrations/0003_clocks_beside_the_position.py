"""Brings each match's state from format 1 to format 2.

Format 1 is always EX-2048. It has the clocks inside the position, and says how the match ended
partly there and partly in `cause`.
"""

from typing import Any

from django.db import migrations

_BATCH = 500
_REASONS = {"lapsed": "lapsed", "idle": "idle", "withdrew": "called_off", "claimed": "left"}


def _upgrade(match: Any) -> None:
    state = match.state
    position, cause = state["position"], state.pop("cause")
    reason = _REASONS.get(cause, match.reason)
    state.update(
        format=2,
        game="ex",
        clocks=[player.pop("clock_ms") for player in position["players"]],
        turns=[match.actions.count(f" {seat} end\n") for seat in (0, 1)],
        result=[match.winner, reason] if reason else None,
        rematch_declined_by=None,
    )
    if state["bot"] and state["running_since"] is not None and not reason:
        # No socket outlasts an upgrade, so a practice match is paused until its player is back.
        state["away_since"][0] = state["away_since"][0] or state["running_since"]
        match.deadline = None


def _upgrade_all(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("matches", "Match").objects.using(schema_editor.connection.alias)
    last = ""
    while batch := list(matches.filter(pk__gt=last).order_by("pk")[:_BATCH]):
        for match in batch:
            _upgrade(match)
        matches.bulk_update(batch, ["state", "deadline"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("matches", "0002_games_and_rematch_offers")]

    operations = [migrations.RunPython(_upgrade_all)]
