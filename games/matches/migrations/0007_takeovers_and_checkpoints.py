import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0006_pauses_have_a_limit"),
    ]

    operations = [
        migrations.CreateModel(
            name="Checkpoint",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("position", models.JSONField()),
                ("clocks", models.JSONField()),
                ("scores", models.JSONField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="match",
            name="ended_early",
            field=models.BooleanField(
                default=False,
                help_text="It is rated, but ended too soon to earn its winner anything.",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="takeover_turn",
            field=models.PositiveIntegerField(
                help_text="If it is played from a replay, the turn at which it was taken over.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="unplayed",
            field=models.BooleanField(
                default=False,
                help_text="It is played from a replay, and its player has yet to act.",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="unrated_because",
            field=models.CharField(
                blank=True, help_text="Set if a player asked for a rated match.", max_length=12
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("unplayed", True)),
                fields=["created_at"],
                name="unplayed_matches",
            ),
        ),
        migrations.AddField(
            model_name="checkpoint",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="checkpoints",
                to="matches.match",
            ),
        ),
        migrations.AddConstraint(
            model_name="checkpoint",
            constraint=models.UniqueConstraint(
                models.F("match"), models.F("version"), name="one_match_checkpoint"
            ),
        ),
    ]
