import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.records.models.match_reviews


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0004_presence_moves_to_realtime"),
        ("records", "0003_match_checkpoints"),
    ]

    operations = [
        migrations.CreateModel(
            name="MatchReview",
            fields=[
                (
                    "status",
                    models.CharField(
                        choices=[("pending", "Pending"), ("done", "Done"), ("failed", "Failed")],
                        default="pending",
                        max_length=7,
                    ),
                ),
                ("requested_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("claim", models.CharField(blank=True, max_length=32)),
                ("claimed_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("chunks", models.PositiveSmallIntegerField(default=0)),
                ("chunks_done", models.PositiveSmallIntegerField(default=0)),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="matches.seat",
                    ),
                ),
                (
                    "findings",
                    models.JSONField(default=games.records.models.match_reviews.dump_verdicts),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "pending")),
                        fields=["requested_at"],
                        name="pending_match_reviews",
                    )
                ],
            },
        ),
    ]
