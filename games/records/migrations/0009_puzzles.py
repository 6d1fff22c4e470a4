"""Adds puzzles, and makes them for the stored reviews that today's coach would agree with."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def collect_puzzles(apps: Any, schema_editor: Any) -> None:
    """Earlier reviews of 4×4 games are left out, because another engine now judges that size."""
    alias, puzzle = schema_editor.connection.alias, apps.get_model("records", "Puzzle")
    reviews = apps.get_model("records", "Review").objects.using(alias)
    earlier = reviews.filter(status="done", findings__format__in=[1, 2])
    puzzle.objects.using(alias).bulk_create(
        puzzle(run_id=run_id, moves_made=moment["moves_made"], cost=moment["loss"])
        for run_id, findings in earlier.values_list("run", "findings").iterator()
        for moment in findings["moments"]
        if len(moment["cells"]) != 16
    )


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0008_check_ranked_runs"),
        ("solo", "0010_coached_runs"),
    ]

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("moves_made", models.PositiveIntegerField()),
                ("cost", models.FloatField()),
                ("tries", models.PositiveIntegerField(default=0)),
                ("answer", models.CharField(blank=True, max_length=5)),
                ("answered_on", models.DateField(null=True)),
                ("is_solved", models.BooleanField(default=False)),
                (
                    "run",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="puzzles",
                        to="solo.run",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("run", "moves_made"), name="one_puzzle_for_a_move"
                    )
                ],
            },
        ),
        migrations.RunPython(collect_puzzles, migrations.RunPython.noop),
    ]
