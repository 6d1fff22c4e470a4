from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0004_presence_moves_to_realtime"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="hints",
            field=models.BooleanField(default=False, help_text="In practice."),
        ),
        migrations.AddField(
            model_name="match",
            name="inherited",
            field=models.PositiveIntegerField(
                default=0,
                help_text="How many of its first actions are copied from a finished match.",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="open_scores",
            field=models.BooleanField(default=False, help_text="With the whole log. In practice."),
        ),
        migrations.AddField(
            model_name="match",
            name="watchable",
            field=models.BooleanField(
                default=False, help_text="Though it is private, anyone with its link may watch."
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="minutes",
            field=models.PositiveSmallIntegerField(default=10, help_text="0 for no clock."),
        ),
    ]
