from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.matches import registry
from games.matches.models import Match

START = 1500
START_SIGMA = 250
SETTLED_AFTER = 10
"""A rating is provisional until it is based on this many matches."""
OPPONENTS_TO_RANK = 5
"""A rating has a place in the rankings once it is based on this many different opponents."""


class Rating(models.Model):
    """An account's strength at one game. The row appears with its first rated result."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=16, default=registry.DEFAULT)
    mu = models.FloatField(default=START, help_text="The estimate of strength.")
    sigma = models.FloatField(default=START_SIGMA, help_text="How uncertain the estimate is.")
    shown = models.IntegerField(default=START, help_text="The estimate as a whole number.")
    matches = models.PositiveIntegerField(default=0)
    opponents = models.PositiveIntegerField(
        default=0, help_text="The different opponents that count towards a place in the rankings."
    )

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", name="one_rating_a_game")]

    def __str__(self) -> str:
        return f"{self.shown}?" if self.provisional else str(self.shown)

    @property
    def provisional(self) -> bool:
        return self.matches < SETTLED_AFTER

    @property
    def opponents_needed(self) -> int:
        """How many more different opponents it needs for a place in the rankings."""
        return max(0, OPPONENTS_TO_RANK - self.opponents)


class RatingChange(models.Model):
    """What one match did to one rating."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rating_changes", db_index=False
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="rating_changes", db_index=False)
    game = models.CharField(max_length=16, default=registry.DEFAULT)
    before = models.IntegerField()
    after = models.IntegerField()
    number = models.PositiveIntegerField(default=1, help_text="1 for a first rated match.")
    new_opponent = models.BooleanField(default=False, help_text="It added to `Rating.opponents`.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="rated_once")]
        indexes = [models.Index(fields=["player", "id"], name="rating_history")]

    def __str__(self) -> str:
        """The difference, with its sign."""
        return f"{self.after - self.before:+}".replace("-", "−")

    @property
    def provisional(self) -> bool:
        return self.number < SETTLED_AFTER


def rating_of(player: Player | None, game: str) -> Rating | None:
    """A player's rating, or the one that they would start from. Guests and bots have none.

    It makes no query if the player's `ratings` were prefetched.
    """
    if player is None or player.is_guest:
        return None
    return next((own for own in player.ratings.all() if own.game == game), Rating(game=game))
