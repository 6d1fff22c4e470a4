from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solo", "0005_runs_played_from_a_replay"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="is_second_attempt",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
