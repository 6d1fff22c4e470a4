"""A club, and each person's place in it."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from accounts.names import FORMER_MEMBER
from games.races import codes

MOST_MEMBERS = 500
LONGEST_CLUB_NAME = 60


class Club(models.Model):
    """Its pages are found by its id, so they stay where they are when its link is renewed."""

    name = models.CharField(max_length=LONGEST_CLUB_NAME)
    key = models.CharField(max_length=codes.KEY_LENGTH, unique=True, default=codes.new_key)
    """The secret in the link by which people join."""
    code = models.CharField(max_length=codes.CODE_LENGTH, unique=True, default=codes.new_code)
    is_open = models.BooleanField("door open", default=True)
    daily_since = models.DateTimeField(null=True, blank=True)
    """When a host let the Daily Board count as an event each day. None while it doesn't."""
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.pk])

    @property
    def join_path(self) -> str:
        return reverse("clubs:join", args=[self.key])


class Status(models.TextChoices):
    IN = "in"
    LEFT = "left"
    REMOVED = "removed"


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> Self:
        return self.filter(status=Status.IN)

    def hosts(self) -> Self:
        return self.filter(is_host=True)

    def of(self, player: Player | None) -> Self:
        """A player's places in the clubs that they are in, the latest first."""
        if player is None:
            return self.none()
        return self.present().filter(player=player).select_related("club").order_by("-pk")


class Member(models.Model):
    """Results point here and not to the player. The row stays when its person goes, so that the
    others' points stay as they were."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships"
    )
    """None once the player has been deleted."""
    name = models.CharField(max_length=40, blank=True)
    """Empty once they have left. A removed member's is kept, for the hosts to let them back in."""
    is_host = models.BooleanField("host", default=False)
    status = models.CharField(max_length=8, choices=Status, default=Status.IN)
    joined_at = models.DateTimeField(default=timezone.now)

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint("club", "player", name="one_member_a_player"),
            models.CheckConstraint(
                condition=Q(status=Status.IN) | Q(is_host=False), name="hosts_are_present"
            ),
        ]

    def __str__(self) -> str:
        """The name to show in a table."""
        return self.name if self.is_present else str(FORMER_MEMBER)

    @property
    def is_present(self) -> bool:
        return self.status == Status.IN
