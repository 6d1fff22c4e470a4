"""Queues the test for known tiles for the runs that are on the rankings already."""

from typing import Any

from django.db import migrations

_FEWEST_MOVES = 100


def queue_checks(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    check = apps.get_model("records", "TileCheck")
    entries = apps.get_model("records", "Entry").objects.using(alias)
    # The newest are claimed first, so the highest scores go in last.
    ranked = entries.filter(run__moves_made__gte=_FEWEST_MOVES).order_by("value")
    checks = [check(run_id=pk) for pk in dict.fromkeys(ranked.values_list("run", flat=True))]
    check.objects.using(alias).bulk_create(checks, batch_size=5000, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("records", "0007_tile_checks")]

    operations = [migrations.RunPython(queue_checks, migrations.RunPython.noop)]
