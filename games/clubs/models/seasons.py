"""A club's seasons, and their tables."""

from datetime import date

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext

from games.clubs.models.members import Club, Member

LONGEST_SEASON_NAME = 60


class Season(models.Model):
    """An event stays in the season in which it was made, so no change of dates alters a table."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField(default=1)
    """Counts the club's seasons, and so puts them in order of their dates."""
    name = models.CharField(max_length=LONGEST_SEASON_NAME, blank=True)
    starts_on = models.DateField()
    ends_on = models.DateField(null=True)
    """Its last day. With None, it lasts until a host starts the next."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("club", "number", name="one_season_a_number"),
            models.CheckConstraint(
                condition=Q(ends_on=None) | Q(ends_on__gte=F("starts_on")), name="seasons_end_later"
            ),
        ]

    def __str__(self) -> str:
        return self.name or gettext("Season %(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("clubs:season", args=[self.club_id, self.pk])

    def is_over_on(self, day: date) -> bool:
        return self.ends_on is not None and self.ends_on < day


class Standing(models.Model):
    """A line of a season's table. It is stored for speed, and can be rebuilt from the results."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="standings", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="standings")
    points = models.PositiveIntegerField(default=0)
    played = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("season", "member", name="one_standing_a_member")]

    def __str__(self) -> str:
        return f"Member {self.member_id} in season {self.season_id}"
