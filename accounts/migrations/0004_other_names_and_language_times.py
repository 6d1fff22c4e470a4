from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_player_language"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="other_name_key",
            field=models.TextField(db_index=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="language_chosen_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
    ]
