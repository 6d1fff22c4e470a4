from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.models import OuterRef

from accounts.names import is_address, short_name_for
from games.races.names import told_apart


def shorten_addresses(apps: Any, schema_editor: Any) -> None:
    """An email address is no longer taken as a name, and those that were mustn't stay on show."""
    racers = apps.get_model("races", "Racer").objects
    for racer in racers.filter(name__contains="@").order_by("pk"):
        if is_address(racer.name):
            others = racers.filter(series=racer.series_id).values_list("name", flat=True)
            racer.name = told_apart(short_name_for(racer.name), others)
            racer.save(update_fields=["name"])


def complete_entries(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("races", "Entry").objects
    racer = apps.get_model("races", "Racer").objects.filter(pk=OuterRef("racer"))
    run = apps.get_model("solo", "Run").objects.filter(pk=OuterRef("run"))
    entries.update(name=racer.values("name"))

    unplaced = entries.filter(race__phase="over", place=None)
    # These players were deleted before they had a result, and no page has ever shown them.
    unplaced.filter(run=None).delete()
    # The rest were removed when their race ended. Letting them back in will show their scores.
    unplaced.update(score=run.values("score"), largest_tile=run.values("largest_tile"))


class Migration(migrations.Migration):
    dependencies = [
        ("races", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="name",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="racer",
            name="had_left",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="racer",
            name="removed_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="racer",
            name="merged_into",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="merged_racers",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.RunPython(shorten_addresses, migrations.RunPython.noop),
        migrations.RunPython(complete_entries, migrations.RunPython.noop),
    ]
