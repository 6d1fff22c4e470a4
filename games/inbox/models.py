from django.db import models
from django.utils import timezone

from accounts.models import Player


class Block(models.Model):
    """`player` takes no challenges and no notices from `blocked`."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="one_block_for_a_pair"),
            models.CheckConstraint(
                condition=~models.Q(player=models.F("blocked")), name="nobody_blocks_themselves"
            ),
        ]

    def __str__(self) -> str:
        return f"Player {self.player_id} blocks player {self.blocked_id}"
