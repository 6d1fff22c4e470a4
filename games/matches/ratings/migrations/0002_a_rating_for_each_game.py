"""A rating's key was its player. The table is made anew, since a key can't be changed in place."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RenameModel("Rating", "OldRating"),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL,
                        on_delete=models.CASCADE,
                        related_name="ratings",
                        db_index=False,
                    ),
                ),
                ("game", models.CharField(default="ex", max_length=16)),
                ("mu", models.FloatField(default=1500, help_text="The estimate of strength.")),
                (
                    "sigma",
                    models.FloatField(default=250, help_text="How uncertain the estimate is."),
                ),
                (
                    "shown",
                    models.IntegerField(default=1500, help_text="The estimate as a whole number."),
                ),
                ("matches", models.PositiveIntegerField(default=0)),
            ],
            options={
                "constraints": [models.UniqueConstraint("player", "game", name="one_rating_a_game")]
            },
        ),
        migrations.RunSQL(
            "INSERT INTO ratings_rating (player_id, game, mu, sigma, shown, matches)"
            " SELECT player_id, 'ex', mu, sigma, shown, matches FROM ratings_oldrating"
        ),
        migrations.DeleteModel("OldRating"),
        migrations.AddField("ratingchange", "game", models.CharField(default="ex", max_length=16)),
    ]
