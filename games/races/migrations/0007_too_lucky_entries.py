from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0006_coached_challenges"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="is_too_lucky",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
