import secrets
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.matches import registry
from games.matches.models import Match
from games.rules.results import Reason

LEASE = timedelta(seconds=20)
"""A public offer is listed for this long after its player's page last answered."""
GRACE = timedelta(seconds=60)
"""For this long after the lease ends, the page can still renew it, as it does after a reload."""
CHALLENGE_LIFE = timedelta(days=1)


def new_token() -> str:
    return secrets.token_hex(10)


class OfferQuerySet(models.QuerySet["Offer"]):
    def open(self) -> Self:
        """Those that can be accepted now."""
        return self._untaken().filter(expires_at__gt=timezone.now())

    def listed(self) -> Self:
        return self.open().filter(private=False).order_by("created_at", "pk")

    def standing(self) -> Self:
        """Those that are open, or whose lease ran out so recently that it can be renewed."""
        now = timezone.now()
        return self._untaken().filter(
            Q(expires_at__gt=now) | Q(private=False, expires_at__gt=now - GRACE)
        )

    def _untaken(self) -> Self:
        # A link works again if its match was called off before any play, for example because
        # its sender was away. Calling off is itself one line of the history.
        never_played = Q(match__reason=Reason.CALLED_OFF, match__version__lte=1)
        untaken = self.filter(Q(match=None) | never_played, player__is_active=True)
        return untaken if settings.TILEDECK_GUESTS else untaken.filter(player__is_guest=False)


class Offer(models.Model):
    """An offer to play: listed in the lobby, or, if private, a challenge behind a link."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="offer")
    token = models.CharField(max_length=20, unique=True, default=new_token, editable=False)
    game = models.CharField(max_length=16, default=registry.DEFAULT)
    minutes = models.PositiveSmallIntegerField()
    rated = models.BooleanField(default=False)
    private = models.BooleanField(default=False)
    watchable = models.BooleanField(
        default=False, help_text="Anyone with the link of a challenge’s match may watch it."
    )
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    match = models.ForeignKey(
        Match, models.CASCADE, null=True, related_name="+", help_text="Of an accepted challenge."
    )

    objects = OfferQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["expires_at"], condition=Q(private=False), name="public_offers")
        ]

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        if self.private:
            return reverse(f"{self.game}:challenge", args=[self.token])
        return reverse(f"{self.game}:lobby")
