"""Marks the stored matches that were played from a replay, with the turn of the takeover."""

from itertools import groupby
from typing import Any

from django.db import migrations

_ENDINGS = ("resign", "timeout", "too long", "call off")


def mark_takeovers(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("matches", "Match").objects.using(schema_editor.connection.alias)
    for pk in list(matches.filter(inherited__gt=0).values_list("pk", flat=True)):
        matches.filter(pk=pk).update(takeover_turn=_takeover_turn(matches.get(pk=pk)))

    # One that was taken over at the deal inherited nothing. It has the seed of an earlier match.
    possible = matches.filter(inherited=0, minutes=0, open_scores=True, hints=True)
    same_seeds = matches.filter(seed__in=possible.values("seed")).order_by("seed", "created_at")
    for _, group in groupby(list(same_seeds.values_list("seed", "pk")), lambda row: row[0]):
        _, *later = (pk for _, pk in group)
        possible.filter(pk__in=later).update(takeover_turn=1)


def _takeover_turn(match: Any) -> int:
    played = (line.split(" ", 2)[1:] for line in match.actions.splitlines()[: match.inherited + 1])
    seats = [seat for seat, action in played if action not in _ENDINGS]
    if len(seats) == match.inherited:  # Nothing has been played since, so the state still says.
        return int(sum(match.state["turns"])) + 1
    return len(list(groupby(seats)))


class Migration(migrations.Migration):
    dependencies = [("matches", "0007_takeovers_and_checkpoints")]

    operations = [migrations.RunPython(mark_takeovers, migrations.RunPython.noop)]
