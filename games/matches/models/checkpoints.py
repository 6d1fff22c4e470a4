from django.db import models


class Checkpoint(models.Model):
    """A match's position after some of its actions. See games.matches.checkpoints."""

    match = models.ForeignKey(
        "matches.Match", models.CASCADE, related_name="checkpoints", db_index=False
    )
    version = models.PositiveIntegerField()
    """The number of actions before this point."""
    position = models.JSONField()
    """In the format of the match's state."""
    clocks = models.JSONField()
    scores = models.JSONField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint("match", "version", name="one_match_checkpoint")]

    def __str__(self) -> str:
        return f"Action {self.version} of match {self.match_id}"
