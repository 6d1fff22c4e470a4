from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("records", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("band", "one_band_a_floor"),
        migrations.AlterField("band", "entries", models.IntegerField()),
        migrations.AlterField("band", "ranking", models.CharField(max_length=24)),
        migrations.AlterField("entry", "ranking", models.CharField(max_length=24)),
        migrations.AddIndex(
            "band", models.Index(fields=["ranking", "floor"], name="bands_in_order")
        ),
        migrations.RunSQL(
            [
                "UPDATE records_band SET ranking = 'rating/ex' WHERE ranking = 'rating/'",
                "UPDATE records_entry SET ranking = 'rating/ex' WHERE ranking = 'rating/'",
            ]
        ),
    ]
