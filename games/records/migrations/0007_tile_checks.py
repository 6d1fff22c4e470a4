import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0006_review_parts"),
        ("solo", "0010_coached_runs"),
    ]

    operations = [
        migrations.AddField(
            model_name="removedscore",
            name="is_too_lucky",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="TileCheck",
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
                (
                    "run",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="tile_check",
                        serialize=False,
                        to="solo.run",
                    ),
                ),
                ("stored_evidence", models.JSONField(null=True)),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "pending")),
                        fields=["requested_at"],
                        name="pending_tile_checks",
                    )
                ],
            },
        ),
    ]
