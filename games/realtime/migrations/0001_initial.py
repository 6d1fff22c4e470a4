"""Takes three models over from the matches app, which made their tables."""

from typing import Any

from django.db import migrations, models


def _move_content_types(apps: Any, schema_editor: Any) -> None:
    types = apps.get_model("contenttypes", "ContentType").objects
    moved = types.filter(app_label="matches", model__in=["connection", "heartbeat", "server"])
    moved.using(schema_editor.connection.alias).update(app_label="realtime")


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("matches", "0004_presence_moves_to_realtime"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Connection",
                    fields=[
                        ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                        ("server", models.CharField(max_length=32)),
                        ("player_id", models.BigIntegerField(db_index=True)),
                        (
                            "topic",
                            models.CharField(
                                db_index=True, help_text="What the socket is about.", max_length=64
                            ),
                        ),
                    ],
                    options={"db_table": "matches_connection"},
                ),
                migrations.CreateModel(
                    name="Heartbeat",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("beat_at", models.BigIntegerField(help_text="Unix time in milliseconds.")),
                        (
                            "downtime",
                            models.BigIntegerField(
                                default=0, help_text="All outages so far, in milliseconds."
                            ),
                        ),
                    ],
                    options={"db_table": "matches_heartbeat"},
                ),
                migrations.CreateModel(
                    name="Server",
                    fields=[
                        ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                        ("seen_at", models.BigIntegerField(help_text="By the site's clock.")),
                    ],
                    options={"db_table": "matches_server"},
                ),
            ]
        ),
        migrations.RunPython(_move_content_types),
    ]
