from django.db import models
from django.utils import timezone

from accounts.models import Player


class Block(models.Model):
    """`player` takes no challenges and no notices from `blocked`."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.TextField(blank=True)
    """The name that `player` knows them by, if it isn't their account's. A racer chooses one."""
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


class PushKey(models.Model):
    """One row: the key with which the site signs its posts to push services.

    Browsers tie their subscriptions to it, so it is kept with them: in every backup, and the same
    for every server.
    """

    private_pem = models.TextField()

    def __str__(self) -> str:
        return "The site's key for push"


class Subscription(models.Model):
    """A browser in which a player has switched push on. It lasts as long as their session there."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="push_subscriptions")
    session_key = models.CharField(max_length=40, unique=True)
    endpoint = models.CharField(max_length=2000, unique=True)
    """The address that the browser's push service gave it."""
    service = models.CharField(max_length=20)
    """A key of the setting TILEDECK_PUSH_SERVICES."""
    public_key = models.CharField(max_length=100)
    auth_secret = models.CharField(max_length=30)
    language = models.CharField(max_length=35)
    site_host = models.TextField()
    """The name under which the browser knows this site."""
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Subscription {self.pk} at {self.service}"


class Stage(models.TextChoices):
    NEW = "new", "The player is yet to be told"
    SEEN = "seen", "The player knows, and may need a warning later"
    WARNING = "warning", "The player is yet to be warned"


class Notice(models.Model):
    """A push that is yet to be sent about one item. It is worded only when it is sent."""

    # With a constraint, a move would fail if the opponent switched push off at that moment.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="notices", db_constraint=False, db_index=False
    )
    url = models.CharField(max_length=200)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.NEW)
    due_at = models.DateTimeField(db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "url"], name="one_notice_for_an_item")
        ]

    def __str__(self) -> str:
        return f"Notice of {self.url}"
