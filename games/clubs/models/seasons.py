"""A club's seasons, and their tables."""

from django.db import models

from games.clubs.models.members import Club, Member


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    starts_on = models.DateField()
    ends_on = models.DateField(null=True)

    def __str__(self) -> str:
        return self.name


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
