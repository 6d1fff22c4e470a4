"""The rankings as stored. Only games.records.rankings.writer writes entries and bands."""

from datetime import date
from typing import NamedTuple, Self

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.matches import registry
from games.solo.models import Run

_BAND_BITS = 7


class Kind(models.TextChoices):
    CLASSIC = "classic", gettext_lazy("Classic")
    EASY = "easy", pgettext_lazy("solo mode", "Easy")
    RATING = "rating"
    DAILY = "daily", gettext_lazy("Daily Board")


SCORES = (Kind.CLASSIC, Kind.EASY)


class Ranking(NamedTuple):
    """Names one ranking, such as this week's Classic scores."""

    kind: Kind
    since: date | None = None
    """The week's Monday, or the daily's date. None for all time."""
    game: str = ""
    """The key of a rating's game."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.since or self.game}"

    @property
    def label(self) -> str:
        if self.game:
            return _("%(game)s rating") % {"game": registry.get(self.game).short_name}
        return str(self.kind.label)

    @classmethod
    def from_key(cls, key: str) -> Self:
        kind, _, which = key.partition("/")
        if kind == Kind.RATING:
            return cls(Kind.RATING, game=which)
        return cls(Kind(kind), date.fromisoformat(which) if which else None)

    def band_of(self, value: int) -> range:
        """The values that are counted together with this one.

        A band's values share their 7 highest bits, so there are 64 bands from 1,024 to 2,047, 64
        more up to 4,095, and so on. For a daily, each number of moves is a band of its own.
        """
        spare_bits = 0 if self.kind == Kind.DAILY else max(value.bit_length() - _BAND_BITS, 0)
        floor = value >> spare_bits << spare_bits
        return range(floor, floor + 2**spare_bits)


class Entry(models.Model):
    """An account's result in one ranking."""

    ranking = models.CharField(max_length=24)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ranking_entries", db_index=False
    )
    value = models.PositiveIntegerField()
    """A score or a rating. For a daily, the moves that cleared it, or 0 for a loss."""
    # RESTRICT, because deleting a ranked run without its player would leave its band miscounted.
    run = models.ForeignKey(Run, models.RESTRICT, null=True, related_name="ranking_entries")

    class Meta:
        verbose_name = "ranked score"
        default_permissions = ("view", "change")
        constraints = [models.UniqueConstraint("player", "ranking", name="one_entry_a_ranking")]
        indexes = [models.Index(fields=["ranking", "-value", "player"], name="best_first")]

    def __str__(self) -> str:
        return f"{self.value:,} by {self.player}"


class Band(models.Model):
    """How many entries have a value in one range, which starts at `floor`.

    A player's place is found by adding up the bands above, instead of counting every entry.
    A band may have several rows, and its count is their sum: a writer that finds them all locked
    adds another, so that no player's result waits for another's.
    """

    ranking = models.CharField(max_length=24)
    floor = models.PositiveIntegerField()
    entries = models.IntegerField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["ranking", "floor"], name="bands_in_order")]

    def __str__(self) -> str:
        return f"{self.ranking} from {self.floor}"


class RemovedScore(models.Model):
    """A run that has been taken off the rankings. It stays in its player's own record."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="removal")
    removed_at = models.DateTimeField(default=timezone.now)
    is_too_lucky = models.BooleanField(default=False, db_default=False)
    """The test for known tiles took it off. Otherwise a moderator did."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.run.score:,} by {self.run.player}"
