from django.db import migrations


class Migration(migrations.Migration):
    # Apart from the one before, since PostgreSQL can't alter a table whose rows have just changed.
    dependencies = [("races", "0002_names_at_the_start")]

    operations = [
        migrations.RemoveConstraint(model_name="entry", name="one_entry_a_place"),
        migrations.RemoveField(model_name="entry", name="place"),
    ]
