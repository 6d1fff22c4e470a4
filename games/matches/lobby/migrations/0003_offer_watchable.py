from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0002_offer_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="offer",
            name="watchable",
            field=models.BooleanField(
                default=False, help_text="Anyone with the link of a challenge’s match may watch it."
            ),
        ),
    ]
