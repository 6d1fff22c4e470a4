from django.db import models


class MatchCheckpoint(models.Model):
    """A long match's position at one point, with the actions up to the next such point."""

    match = models.ForeignKey(
        "matches.Match", models.CASCADE, related_name="checkpoints", db_index=False
    )
    version = models.PositiveIntegerField()
    """The number of actions before this point."""
    position = models.JSONField()
    """In the format of the match's state."""
    clocks = models.JSONField()
    scores = models.JSONField()
    actions = models.TextField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint("match", "version", name="one_checkpoint_a_version")]

    def __str__(self) -> str:
        return f"Action {self.version} of match {self.match_id}"
