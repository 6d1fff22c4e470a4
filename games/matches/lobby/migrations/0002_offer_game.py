from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lobby", "0001_initial")]

    operations = [
        migrations.AddField("offer", "game", models.CharField(default="ex", max_length=16))
    ]
