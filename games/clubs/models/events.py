"""What a club plays, and how each member did."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import models
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from games.clubs.models.members import Club, Member
from games.clubs.models.seasons import Season
from games.inbox.waiting import Item
from games.races.models import Race, Racer
from games.solo.models import Run

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LONGEST_EVENT_NAME = 60


class EventQuerySet(models.QuerySet["Event"]):
    def open(self) -> Self:
        return self.filter(closes_at__gt=timezone.now())

    def closed(self) -> Self:
        return self.filter(closes_at__lte=timezone.now())


class Event(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="events", db_index=False)
    season = models.ForeignKey(Season, models.CASCADE, related_name="events")
    kind = models.CharField(max_length=12)
    """The key of an `EventKind`."""
    name = models.CharField(max_length=LONGEST_EVENT_NAME, blank=True)
    token = models.CharField(max_length=32, blank=True)
    """That of the form which made it. A post with the same token is a repeat."""
    opens_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField()
    """For a live race, when it would lapse, and then when it ended."""

    race = models.OneToOneField(Race, models.SET_NULL, null=True, related_name="club_event")
    day = models.DateField(null=True)
    """The date of a Daily Board."""

    # A round is copied, so that no later edit changes the event.
    stored_terms = models.JSONField(null=True)
    seed = models.CharField(max_length=64, blank=True)
    """Empty once a moderator has taken the round down."""
    round_number = models.PositiveSmallIntegerField(null=True)
    """Its number on the map. None for a player's round."""

    objects = EventQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint("club", "day", name="one_daily_event_a_day")]
        indexes = [models.Index(fields=["club", "closes_at"], name="events_by_closing")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("clubs:event", args=[self.club_id, self.pk])

    @property
    def event_kind(self) -> "EventKind":
        return KINDS[self.kind]

    @property
    def title(self) -> str:
        return self.name or self.event_kind.title(self)

    @property
    def is_open(self) -> bool:
        return self.closes_at > timezone.now()


class Result(models.Model):
    """The score is copied here, as the run may be deleted."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="results", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="results")
    score = models.BigIntegerField()
    """What ranks it among the event's results. Higher is better. `EventKind.describe` words it."""
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="club_results")
    points = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("event", "member", name="one_result_a_member")]

    def __str__(self) -> str:
        return f"Member {self.member_id} in event {self.event_id}"


class ClubRacer(models.Model):
    """Which member a racer is. Their players can't tell, since a member's player may change."""

    racer = models.OneToOneField(Racer, models.CASCADE, primary_key=True, related_name="in_club")
    member = models.ForeignKey(Member, models.CASCADE, related_name="racers")

    def __str__(self) -> str:
        return f"Member {self.member_id} as racer {self.racer_id}"


class Attempt(NamedTuple):
    """A game that can be a member's result."""

    member_id: int
    score: int
    run_id: int | None = None


class EventKind:
    """All that differs between kinds of event. A subclass with a key registers itself.

    The methods that change something are called in a transaction, with the club locked.
    """

    key: str
    """Its events store this, so it must never change."""
    label: "StrOrPromise"
    summary: "StrOrPromise"
    """How it is played and won, for its form and its page."""
    icon: str
    form_class: type[forms.Form] | None = None
    """An `events.forms.EventForm`. Without one, a host can't set such an event."""
    template = ""
    """What its page shows in place of the button and the table of results."""
    has_closing_date = True
    """Whether a host chooses when it closes, and can close it early."""
    keeps_best = False
    """A member's best attempt is their result. Otherwise their first is."""
    has_plain_score = True
    """Its score means something as a bare number, with no need of `describe`."""
    waits_in_inbox = False
    """It is listed for each member who has no result, while it is open."""

    def __init_subclass__(cls, key: str = "") -> None:
        super().__init_subclass__()
        if key:
            cls.key = key
            KINDS[key] = cls()

    def title(self, event: Event) -> str:
        """For an event without a name. It makes no query."""
        return str(self.label)

    def terms(self, event: Event) -> str:
        """A few words for a list, which has loaded each event's race and makes no other query."""
        return ""

    def describe(self, score: int) -> str:
        return intcomma(score)

    def start(self, event: Event, chosen: dict[str, Any]) -> None:
        """Make the games of an event that has just been saved, from its form's cleaned data."""

    def play_url(self, event: Event) -> str:
        """Where a link leads a member to play. If it is empty, a button posts to `enter`."""
        return event.get_absolute_url()

    def enter(self, event: Event, member: Member) -> str:
        """Let a member in, and return the address at which they play. It may raise Refused."""
        return self.play_url(event)

    def host_url(self, event: Event) -> str:
        """Where a host goes once they have set it."""
        return event.get_absolute_url()

    def page_context(self, event: Event, request: HttpRequest, viewer: Member) -> dict[str, Any]:
        return {}

    def more_inbox_items(self, player_ids: Collection[int]) -> Iterable[Item]:
        """What else waits for these players, each of whom is in a club with an open event."""
        return []

    def attempts(self, event: Event) -> list[Attempt]:
        """The games that count and still exist, earliest first."""
        return []

    def move_closing(self, event: Event, closes_at: datetime) -> None:
        """Called before an open event gets this closing time. To close it early, it is now."""

    def cancel(self, event: Event) -> None:
        """Called before the event is deleted, alone or with its club."""


KINDS: dict[str, EventKind] = {}
