from typing import Any

from django.db import migrations, models


def add_checkpoints(apps: Any, schema_editor: Any) -> None:
    """A match from before the limit of 5,000 actions would take too long to prepare in a request."""
    from games.records.replays.checkpoints import checkpoint_fields

    alias = schema_editor.connection.alias
    checkpoint = apps.get_model("records", "MatchCheckpoint")
    matches = apps.get_model("matches", "Match").objects.using(alias)
    for match in matches.filter(version__gt=5_000, ended_at__isnull=False).iterator(1):
        rows = [checkpoint(**fields) for fields in checkpoint_fields(match)]
        checkpoint.objects.using(alias).bulk_create(rows)


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0002_rankings_by_game"),
        ("matches", "0003_clocks_beside_the_position"),
    ]

    operations = [
        migrations.CreateModel(
            name="MatchCheckpoint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        "matches.match",
                        on_delete=models.CASCADE,
                        related_name="checkpoints",
                        db_index=False,
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("position", models.JSONField()),
                ("clocks", models.JSONField()),
                ("scores", models.JSONField()),
                ("actions", models.TextField()),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint("match", "version", name="one_checkpoint_a_version")
                ],
            },
        ),
        migrations.RunPython(add_checkpoints, migrations.RunPython.noop),
    ]
