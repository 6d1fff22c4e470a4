import secrets
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.matches import registry
from games.matches.models import Match
from games.rules.results import Reason
from games.rules.time_controls import DAY_MINUTES, TimeControl, between_people, days_in

LEASE = timedelta(seconds=20)
"""A public offer is listed for this long after its player's page last answered."""
GRACE = timedelta(seconds=60)
"""For this long after the lease ends, the page can still renew it, as it does after a reload."""


_IS_LIVE = Q(minutes__lt=DAY_MINUTES)


def new_token() -> str:
    return secrets.token_hex(10)


class OfferQuerySet(models.QuerySet["Offer"]):
    def live(self) -> Self:
        return self.filter(_IS_LIVE)

    def by_days(self) -> Self:
        return self.exclude(_IS_LIVE)

    def open(self) -> Self:
        """Those that can be accepted now."""
        return self.open_or_declined().filter(declined=False)

    def open_or_declined(self) -> Self:
        return self._untaken().filter(expires_at__gt=timezone.now())

    def listed(self) -> Self:
        return self.open().filter(private=False).order_by("created_at", "pk")

    def standing(self) -> Self:
        """Like `open_or_declined`, with those whose lease ran out but can still be renewed."""
        now = timezone.now()
        return self._untaken().filter(
            Q(expires_at__gt=now) | Q(private=False, expires_at__gt=now - GRACE)
        )

    def _untaken(self) -> Self:
        # A link works again if its live match was called off before any play, for example
        # because its sender was away. Calling off is itself one line of the history.
        never_played = _IS_LIVE & Q(match__reason=Reason.CALLED_OFF, match__version__lte=1)
        untaken = self.filter(Q(match=None) | never_played, player__is_active=True)
        return untaken if settings.TILEDECK_GUESTS else untaken.filter(player__is_guest=False)


class Offer(models.Model):
    """An offer to play: listed in the lobby, or, if private, a challenge.

    A challenge is for whoever has its link, unless it has a recipient.
    """

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="offers")
    recipient = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="challenges"
    )
    declined = models.BooleanField(default=False, help_text="It is kept to tell its sender.")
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
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=_IS_LIVE, name="one_live_offer_a_player"
            )
        ]
        indexes = [
            models.Index(fields=["expires_at"], condition=Q(private=False), name="public_offers")
        ]

    def __str__(self) -> str:
        return self.token

    def get_absolute_url(self) -> str:
        if self.private:
            return reverse(f"{self.game}:challenge", args=[self.token])
        return reverse(f"{self.game}:lobby")

    @property
    def days(self) -> int:
        """The days for each turn, or 0 if it is for a live match."""
        return days_in(self.minutes)

    @property
    def time_control(self) -> TimeControl:
        return between_people(self.minutes)

    def is_for(self, player: Player | None) -> bool:
        """Whether the player may see it. A visitor is None."""
        parties = self.player_id, self.recipient_id
        return self.recipient_id is None or (player is not None and player.pk in parties)

    def renew_challenge(self) -> None:
        self.expires_at = timezone.now() + timedelta(milliseconds=self.time_control.challenge_ms)
