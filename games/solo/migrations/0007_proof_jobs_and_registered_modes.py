import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solo", "0006_second_attempts"),
    ]

    operations = [
        migrations.CreateModel(
            name="ProofJob",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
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
                ("candidates", models.JSONField()),
                ("next_url", models.TextField()),
                ("report", models.JSONField(default=list)),
            ],
            options={
                "abstract": False,
            },
        ),
        # It only drops the choices, so no SQL is run.
        migrations.AlterField(model_name="run", name="mode", field=models.CharField(max_length=16)),
    ]
