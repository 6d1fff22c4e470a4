"""What a club plays, and how each member did."""

from django.db import models
from django.utils import timezone

from games.clubs.models.members import Club, Member
from games.clubs.models.seasons import Season
from games.solo.models import Run


class Event(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="events")
    season = models.ForeignKey(Season, models.CASCADE, related_name="events")
    kind = models.CharField(max_length=12)
    title = models.CharField(max_length=60, blank=True)
    opens_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title


class Result(models.Model):
    """The score is copied here, as the run may be deleted."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="results", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="results")
    score = models.BigIntegerField()
    """What ranks it among the event's results. Higher is better."""
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="club_results")
    points = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("event", "member", name="one_result_a_member")]

    def __str__(self) -> str:
        return f"Member {self.member_id} in event {self.event_id}"
