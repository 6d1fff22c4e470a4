from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("solo", "0001_initial")]

    operations = [
        migrations.AlterModelTable("Almanac", "solo_almanac"),
        migrations.RenameModel("Almanac", "Installation"),
        migrations.AddField(
            "Installation", "stock_edition", models.PositiveSmallIntegerField(default=1)
        ),
        migrations.AddField(
            "Installation", "last_dealt_day", models.DateField(blank=True, null=True)
        ),
        migrations.AddField("Round", "idea", models.CharField(blank=True, max_length=120)),
        migrations.CreateModel(
            "DailyOpening",
            [
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("cells", models.JSONField()),
            ],
        ),
    ]
