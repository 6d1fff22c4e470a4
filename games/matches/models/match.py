import secrets
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import Player
from accounts.names import DELETED_PLAYER
from games.matches import history, registry
from games.matches.signals import may_watch
from games.rules.for_two import Rules
from games.rules.results import Reason
from games.rules.seats import Clocks, PerSeat, other
from games.rules.time_controls import NO_CLOCK, between_people, days_in, full_clocks

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_match_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _place in range(12))


class BotLevel(models.TextChoices):
    EASY = "easy", pgettext_lazy("a bot’s level", "Easy")
    MEDIUM = "medium", pgettext_lazy("a bot’s level", "Medium")
    HARD = "hard", pgettext_lazy("a bot’s level", "Hard")


BOT_NAMES = {
    "easy": gettext_lazy("Easy bot"),
    "medium": gettext_lazy("Medium bot"),
    "hard": gettext_lazy("Hard bot"),
}


def reason_labels() -> dict[str, str]:
    """This is a function so that adding a reason needs no migration."""
    return {
        Reason.LOCKED: _("Board locked"),
        Reason.WIN_CARD: _("Win card"),
        Reason.TIMEOUT: _("Out of time"),
        Reason.RESIGNED: _("Resigned"),
        Reason.TOO_LONG: _("Too many actions"),
        Reason.CALLED_OFF: _("Called off"),
    }


class Outcome(models.TextChoices):
    WON = "won", pgettext_lazy("a match’s outcome", "Won")
    LOST = "lost", pgettext_lazy("a match’s outcome", "Lost")
    DREW = "drew", pgettext_lazy("a match’s outcome", "Drew")
    CALLED_OFF = "called_off", gettext_lazy("Called off")


class Unrated(StrEnum):
    """Why a match isn't rated, though a player asked for that."""

    TOO_SHORT = "too_short"
    DAILY_LIMIT = "daily_limit"
    GUEST = "guest"
    NOT_AGREED = "not_agreed"


class MatchQuerySet(models.QuerySet["Match"]):
    def live(self) -> Self:
        return self.filter(ended_at=None)

    def to_watch(self) -> Self:
        return self.live().filter(private=False).order_by("-created_at")

    def assisted(self) -> Self:
        return self.filter(Q(open_scores=True) | Q(hints=True) | Q(minutes=NO_CLOCK))

    def with_seats(self) -> Self:
        """Prefetch the seats and their players, and leave out the history."""
        seats = models.Prefetch("seats", Seat.objects.select_related("player"))
        return self.defer("actions").prefetch_related(seats)

    def for_lists(self) -> Self:
        """Like `with_seats`, but leave out the state too."""
        return self.with_seats().defer("state")


class Match(models.Model):
    """Only games.matches.play.writer changes a match."""

    id = models.CharField(primary_key=True, max_length=12, default=new_match_id, editable=False)
    game = models.CharField(max_length=16, default=registry.DEFAULT, help_text="A registry key.")
    created_at = models.DateTimeField(default=timezone.now)
    private = models.BooleanField(default=False, help_text="Only its players may open it.")
    watchable = models.BooleanField(
        default=False, help_text="Though it is private, anyone with its link may watch."
    )
    league_url = models.CharField(
        max_length=100, blank=True, help_text="The page of its league, if it is part of one."
    )
    rated = models.BooleanField(default=False)
    unrated_because = models.CharField(
        max_length=12, blank=True, help_text="Set if a player asked for a rated match."
    )
    ended_early = models.BooleanField(
        default=False, help_text="It is rated, but ended too soon to earn its winner anything."
    )
    minutes = models.PositiveSmallIntegerField(default=10, help_text="0 for no clock.")
    seed = models.CharField(max_length=64)
    first = models.PositiveSmallIntegerField(default=0, help_text="The seat that starts.")
    open_scores = models.BooleanField(default=False, help_text="With the whole log. In practice.")
    hints = models.BooleanField(default=False, help_text="In practice.")
    inherited = models.PositiveIntegerField(
        default=0, help_text="How many of its first actions are copied from a finished match."
    )
    takeover_turn = models.PositiveIntegerField(
        null=True, help_text="If it is played from a replay, the turn at which it was taken over."
    )
    unplayed = models.BooleanField(
        default=False, help_text="It is played from a replay, and its player has yet to act."
    )

    version = models.PositiveIntegerField(default=0, help_text="The number of lines in `actions`.")
    revision = models.PositiveIntegerField(default=0, help_text="Counts every write.")
    deadline = models.BigIntegerField(
        null=True, help_text="When the timekeeper must step in, by the site's clock."
    )

    ended_at = models.DateTimeField(null=True)
    reason = models.CharField(max_length=10, choices=reason_labels, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, help_text="A seat.")

    state = models.JSONField(help_text="See games.matches.state.")
    actions = models.TextField(blank=True, help_text="See games.matches.history.")

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                fields=["deadline"], condition=Q(deadline__isnull=False), name="match_deadlines"
            ),
            models.Index(
                fields=["-created_at"],
                condition=Q(ended_at=None, private=False),
                name="matches_to_watch",
            ),
            models.Index(
                fields=["created_at"], condition=Q(unplayed=True), name="unplayed_matches"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse(f"{self.game}:match", args=[self.id])

    @property
    def rules(self) -> Rules[Any]:
        return registry.get(self.game).rules

    @property
    def has_clock(self) -> bool:
        return self.minutes != NO_CLOCK

    @property
    def days(self) -> int:
        """The days for each turn, or 0 if it is not a match by days."""
        return days_in(self.minutes)

    @property
    def turn_ms(self) -> int | None:
        return between_people(self.minutes).turn_ms

    @property
    def assisted(self) -> bool:
        """Whether its player had help that a match between people never gives."""
        return self.open_scores or self.hints or not self.has_clock

    @property
    def from_replay(self) -> bool:
        """Whether it was begun with “Play from here”. Such a match counts towards no record."""
        return self.takeover_turn is not None

    @property
    def rated_by_agreement(self) -> bool:
        """Whether both players chose a rated match. If so, a rematch is rated too."""
        return self.rated or self.unrated_because in (Unrated.TOO_SHORT, Unrated.DAILY_LIMIT)

    @property
    def opening(self) -> Any:
        return self.rules.deal(self.seed, self.first)

    @property
    def opening_clocks(self) -> Clocks:
        return full_clocks(self.minutes)

    @property
    def position(self) -> Any:
        """It includes what the players may not see, so show only a view of a live match."""
        return self.rules.load(self.state["position"])

    @property
    def turns_finished(self) -> PerSeat[int]:
        return PerSeat(*self.state["turns"])

    @property
    def can_be_reviewed(self) -> bool:
        is_played_out = self.ended_at is not None and self.reason != Reason.CALLED_OFF
        return is_played_out and registry.get(self.game).reviewer is not None

    def replay(self) -> Iterator[history.MatchStep]:
        """Each action with the position after it, from `opening` to `position`."""
        lines = self.actions.splitlines()
        return history.replay(self.rules, self.opening, self.opening_clocks, lines, self.turn_ms)

    def seat_of(self, player: Player | None) -> int | None:
        taken = (seat for seat in self.seats.all() if player and seat.player_id == player.pk)
        return next((seat.number for seat in taken), None)

    def is_open_to(self, player: Player | None) -> bool:
        if not self.private or self.watchable or self.seat_of(player) is not None:
            return True
        answers = may_watch.send(Match, match=self, player=player) if self.league_url else []
        return any(answer for _receiver, answer in answers)


class SeatQuerySet(models.QuerySet["Seat"]):
    def counted(self) -> Self:
        """The seats that count in a player's record: decided, and not played from a replay."""
        decided = self.filter(outcome__in=[Outcome.WON, Outcome.LOST, Outcome.DREW])
        return decided.filter(match__takeover_turn=None)

    def both_sides(self) -> list[tuple["Seat", "Seat"]]:
        """Both seats of these seats' matches, each with the one opposite. The newest come first.

        One query reads them with their players and matches, but no match's state or history.
        """
        both = Seat.objects.filter(match__in=self.values("match")).select_related("player", "match")
        both = both.defer("match__state", "match__actions").order_by("-match__created_at")
        seats = {(seat.match_id, seat.number): seat for seat in both}
        return [(seat, seats[seat.match_id, other(seat.number)]) for seat in seats.values()]


class Seat(models.Model):
    """One side of a match. With neither player nor bot, its player has deleted their account."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    has_alias = models.BooleanField(default=False, help_text="Its player’s own name is hidden.")
    alias = models.TextField(blank=True, help_text="Their name in a league, until they leave it.")
    bot = models.CharField(max_length=6, choices=BotLevel, blank=True)
    engaged = models.BooleanField(default=False, help_text="In a live match against a person.")
    opened = models.BooleanField(default=False, help_text="Its player has had the match open.")
    rematch_offered = models.BooleanField(default=False, help_text="Its opponent wants a rematch.")
    awaited = models.BooleanField(
        default=False, help_text="Its match by days has a turn, a rematch or a result waiting."
    )

    # Copied from the match, so that a page of a player's history needs only one index.
    ended_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    score = models.PositiveIntegerField(null=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(
                fields=["player"], condition=Q(engaged=True), name="one_live_match_a_player"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "-ended_at"], name="match_history"),
            models.Index(fields=["player"], condition=Q(rematch_offered=True), name="rematches"),
            models.Index(fields=["player"], condition=Q(awaited=True), name="awaited_seats"),
        ]

    def __str__(self) -> str:
        """The name to show."""
        if self.bot:
            return str(BOT_NAMES[self.bot])
        return str((self.alias if self.has_alias else self.player) or DELETED_PLAYER)

    @property
    def plain_name(self) -> str:
        """The name for programs to read, which is the same in every language."""
        with translation.override(None):
            return str(self)


def is_beginner(player: Player | None, game: str) -> bool:
    """Whether the player has yet to finish a match of this game."""
    finished = Seat.objects.counted().filter(match__game=game)
    return player is None or not finished.filter(player=player).exists()
