"""Hands checkpoints to the matches, and unlists ratings that rest on too few opponents."""

from typing import Any

from django.db import migrations

_OPPONENTS_TO_RANK = 5

# The first checkpoint held only the opening, which the seed gives.
_MOVE_CHECKPOINTS = """
    INSERT INTO matches_checkpoint (match_id, version, "position", clocks, scores)
    SELECT match_id, version, "position", clocks, scores
    FROM records_matchcheckpoint WHERE version > 0
"""


def unlist_ratings(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    entries = apps.get_model("records", "Entry").objects.using(alias)
    bands = apps.get_model("records", "Band").objects.using(alias)
    ratings = apps.get_model("ratings", "Rating").objects.using(alias)
    too_few = ratings.filter(opponents__lt=_OPPONENTS_TO_RANK)
    for player_id, game in list(too_few.values_list("player", "game")):
        for entry in entries.filter(player=player_id, ranking=f"rating/{game}"):
            below = bands.filter(ranking=entry.ranking, floor__lte=entry.value)
            band = below.latest("floor")
            band.entries -= 1
            band.save()
            entry.delete()
    bands.filter(entries=0).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0004_match_reviews"),
        ("matches", "0007_takeovers_and_checkpoints"),
        ("ratings", "0004_count_opponents"),
    ]

    operations = [
        migrations.RunSQL(_MOVE_CHECKPOINTS),
        migrations.DeleteModel("MatchCheckpoint"),
        migrations.RunPython(unlist_ratings),
    ]
