from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0002_a_rating_for_each_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="rating",
            name="opponents",
            field=models.PositiveIntegerField(
                default=0,
                help_text="The different opponents that count towards a place in the rankings.",
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="new_opponent",
            field=models.BooleanField(default=False, help_text="It added to `Rating.opponents`."),
        ),
    ]
