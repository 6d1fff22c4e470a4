"""Gives each paused practice match a deadline, two weeks after its player left."""

from typing import Any

from django.db import migrations

_LONGEST_PAUSE_MS = 14 * 24 * 60 * 60_000


def _set_deadlines(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("matches", "Match").objects.using(schema_editor.connection.alias)
    paused = matches.filter(ended_at=None, deadline=None)
    for pk, left_at in list(paused.values_list("pk", "state__away_since__0")):
        if left_at is not None:
            matches.filter(pk=pk).update(deadline=left_at + _LONGEST_PAUSE_MS)


class Migration(migrations.Migration):
    dependencies = [("matches", "0005_practice_and_watching")]

    operations = [migrations.RunPython(_set_deadlines, migrations.RunPython.noop)]
