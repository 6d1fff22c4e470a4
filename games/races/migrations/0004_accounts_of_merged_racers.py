from typing import Any

from django.db import migrations
from django.db.models import OuterRef


def find_accounts(apps: Any, schema_editor: Any) -> None:
    """A log-in in release 1.1.0 left a second racer with a name and nobody to answer for it.

    Its runs went to the account, so they say whose it is. With no run, it never raced or the
    account has been deleted since, and the name goes.
    """
    entries = apps.get_model("races", "Entry").objects
    racers = apps.get_model("races", "Racer").objects
    left_behind = racers.filter(player=None, merged_into=None).exclude(name="")
    with_run = entries.filter(racer=OuterRef("pk"), run__isnull=False)
    left_behind.update(merged_into=with_run.values("run__player")[:1])
    entries.filter(racer__in=left_behind).update(name="")
    left_behind.update(name="")


class Migration(migrations.Migration):
    dependencies = [("races", "0003_places_follow_from_scores")]

    operations = [migrations.RunPython(find_accounts, migrations.RunPython.noop)]
