"""The columns that hold the terms of a round, a draft or a weekday."""

from typing import Any

from django.db import models
from django.urls import reverse

from games.rules.chance import NewTile
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

ROUND_SIDES = (4, 5)
HIGHEST_COUNT = 10_000_000

_SIZES = [(side, f"{side}×{side}") for side in ROUND_SIDES]
_GOAL_KINDS = {
    GoalKind.TILE.value: "Tile",
    GoalKind.SCORE.value: "Score",
    GoalKind.TILES.value: "Several tiles",
    GoalKind.MERGES.value: "Merges",
    GoalKind.COMBO.value: "Combo",
}


class EditableTerms(models.Model):
    side = models.PositiveSmallIntegerField("size", choices=_SIZES, default=4)
    goal_kind = models.CharField(
        max_length=8,
        choices=_GOAL_KINDS,
        default=GoalKind.TILE.value,
    )
    goal_tile = models.PositiveIntegerField(default=0)
    goal_count = models.PositiveIntegerField(default=0)
    limit = models.PositiveSmallIntegerField("move limit")
    two_stars = models.PositiveSmallIntegerField("moves left for two stars")
    three_stars = models.PositiveSmallIntegerField("moves left for three stars")
    opening = models.JSONField("opening board", default=list, blank=True)
    first_tiles = models.JSONField("fixed first tiles", default=list, blank=True)

    class Meta:
        abstract = True

    def get_admin_url(self) -> str:
        return reverse(f"admin:solo_{self._meta.model_name}_change", args=[self.pk])

    @property
    def goal(self) -> Goal:
        return Goal(GoalKind(self.goal_kind), self.goal_tile, self.goal_count)

    @property
    def terms(self) -> Terms:
        return Terms(
            side=self.side,
            goal=self.goal,
            limit=self.limit,
            two_stars=self.two_stars,
            three_stars=self.three_stars,
            opening=tuple(self.opening),
            first_tiles=tuple(NewTile(*tile) for tile in self.first_tiles),
        )

    @staticmethod
    def fields_for(terms: Terms) -> dict[str, Any]:
        fields = terms.dump()
        del fields["format"]
        goal = fields.pop("goal")
        return fields | {f"goal_{part}": value for part, value in goal.items()}
