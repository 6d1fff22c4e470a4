"""A league, who plays in it, and their matches."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.names import FORMER_MEMBER
from games.clubs.models.events import Event
from games.clubs.models.members import Member
from games.matches.models import Match
from games.rules.leagues import Played
from games.rules.time_controls import days_in

ASKING_TIME = timedelta(minutes=10)
"""How long a request for a live match stands."""


class League(models.Model):
    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="league")
    game = models.CharField(max_length=16, help_text="A key of games.matches.registry.")
    minutes = models.PositiveSmallIntegerField(help_text="The clock, as in a match.")

    def __str__(self) -> str:
        return str(self.event)

    @property
    def days(self) -> int:
        """The days for each turn, or 0 if its matches are live."""
        return days_in(self.minutes)

    def places_taken(self) -> models.QuerySet["Entrant"]:
        """Its entrants, except those who gave up their place before playing."""
        begun = Fixture.objects.begun().filter(Q(first=OuterRef("pk")) | Q(second=OuterRef("pk")))
        return self.entrants.filter(Q(member__isnull=False) | Exists(begun))


class Entrant(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="entrants", db_index=False)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="league_places")
    """None once they have given up the place, or have turned out to have a second one."""

    class Meta:
        constraints = [models.UniqueConstraint("league", "member", name="one_entrant_a_member")]

    def __str__(self) -> str:
        return str(self.member or FORMER_MEMBER)

    @property
    def is_present(self) -> bool:
        return self.member is not None and self.member.is_present


class Stage(models.TextChoices):
    ASKED = "asked"
    PLAYING = "playing"
    PLAYED = "played"
    CALLED_OFF = "called_off"


class FixtureQuerySet(models.QuerySet["Fixture"]):
    def of(self, *entrants: Entrant) -> Self:
        return self.filter(Q(first__in=entrants) | Q(second__in=entrants))

    def begun(self) -> Self:
        return self.filter(stage__in=[Stage.PLAYING, Stage.PLAYED])


class Fixture(models.Model):
    """A meeting of two entrants. After one that is called off, they can begin another."""

    league = models.ForeignKey(League, models.CASCADE, related_name="fixtures")
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    """Takes seat 0, and begins."""
    second = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    stage = models.CharField(max_length=10, choices=Stage)
    asked = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    """The one who has yet to say that they are there for a live match."""
    asked_until = models.DateTimeField(null=True)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    winner = models.PositiveSmallIntegerField(null=True)
    """A seat. It is copied from the match, which is deleted with the last of its players.

    If it was called off because one of them left the club, this is who wins should they come back.
    """

    objects = FixtureQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["first", "second"],
                condition=~Q(stage=Stage.CALLED_OFF),
                name="one_fixture_a_pair",
            ),
            models.CheckConstraint(condition=~Q(first=F("second")), name="fixtures_take_two"),
        ]

    def __str__(self) -> str:
        return f"Entrant {self.first_id} against {self.second_id}"

    @property
    def entrant_ids(self) -> tuple[int, int]:
        """By seat."""
        return self.first_id, self.second_id

    @property
    def played(self) -> Played:
        winner = None if self.winner is None else self.entrant_ids[self.winner]
        return Played(self.first_id, self.second_id, winner)

    @property
    def is_asking(self) -> bool:
        return self.asked_until is not None and self.asked_until > timezone.now()
