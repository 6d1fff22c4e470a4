"""The ways to play alone. Each is one object that says what it allows."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from django.db import models
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Mode(models.TextChoices):
    """The keys of `MODES`, as runs store them."""

    CLASSIC = "classic", _("Classic")
    EASY = "easy", pgettext_lazy("solo mode", "Easy")
    ROUND = "round", _("Round")
    DAILY = "daily", _("Daily Board")
    PRACTICE = "practice", _("Daily practice")
    TUTORIAL = "tutorial", _("Tutorial")
    ROUND_TRIAL = "round_trial", "Trial of round"
    WEEKDAY_TRIAL = "weekday_trial", _("Trial of a weekday")
    RACE = "race", _("Race")
    FROM_HERE = "from_here", _("Play from here")


class Source(Enum):
    """Where a run's terms and seed come from. `openings` has a function for each."""

    CHANCE = auto()
    ROUND = auto()
    DATE = auto()
    WEEKDAY = auto()
    LESSON = auto()
    RACE = auto()
    """The races app deals each racer’s board, while their race is on."""
    REPLAY = auto()
    """“Play from here” saves a copy of another run up to one moment."""


@dataclass(frozen=True, kw_only=True)
class SoloMode:
    source: Source
    route: str
    """The name of its page's URL, which takes the slot's date or number if it has one."""
    title: "StrOrPromise"
    """With `%(number)s` or `%(day)s` where the slot has one."""
    side: int = 0
    """The board's size, for an endless game. The terms of any other name their own."""
    counts: bool = False
    """A run earns something: stars, a streak or a best score."""
    is_ranked: bool = False
    """A run that counts is compared with other players', so its page knows few coming tiles."""
    is_on_record: bool = True
    """Its runs are resumed, and shown in the history. Otherwise its page always starts afresh."""
    is_on_map: bool = False
    """It opens when the round before it is cleared."""
    is_for_staff: bool = False
    has_one_attempt: bool = False
    """A slot is played once, on its own date."""
    allows_undo: bool = False
    allows_restart: bool = True
    shares_tiles: bool = False
    """Rivals are playing the same tiles at the same time, so its page knows few coming ones."""
    partial: str = "solo/play/game.html"
    """The template that answers a move."""
    reply: str = "solo/play/reply.html"
    """The one that answers with a new run, an end or a notice."""

    @property
    def is_endless(self) -> bool:
        return self.source is Source.CHANCE


def _endless(route: str, title: "StrOrPromise", side: int) -> SoloMode:
    return SoloMode(
        source=Source.CHANCE,
        route=route,
        title=title,
        side=side,
        counts=True,
        is_ranked=True,
        allows_undo=True,
    )


MODES: dict[str, SoloMode] = {
    Mode.CLASSIC: _endless("solo:classic", Mode.CLASSIC.label, side=4),
    Mode.EASY: _endless("solo:easy", Mode.EASY.label, side=5),
    Mode.ROUND: SoloMode(
        source=Source.ROUND,
        route="solo:round",
        title=_("Round %(number)s"),
        counts=True,
        is_on_map=True,
    ),
    Mode.DAILY: SoloMode(
        source=Source.DATE,
        route="solo:day",
        title=_("Daily Board, %(day)s"),
        counts=True,
        is_ranked=True,
        has_one_attempt=True,
        allows_restart=False,
    ),
    Mode.PRACTICE: SoloMode(
        source=Source.DATE, route="solo:practice", title=_("Daily practice, %(day)s")
    ),
    Mode.TUTORIAL: SoloMode(
        source=Source.LESSON, route="solo:lesson", title=Mode.TUTORIAL.label, is_on_record=False
    ),
    Mode.ROUND_TRIAL: SoloMode(
        source=Source.ROUND,
        route="solo:try_round",
        title=_("Trial of round %(number)s"),
        is_on_record=False,
        is_for_staff=True,
    ),
    Mode.WEEKDAY_TRIAL: SoloMode(
        source=Source.WEEKDAY,
        route="solo:try_weekday",
        title=Mode.WEEKDAY_TRIAL.label,
        is_on_record=False,
        is_for_staff=True,
    ),
    Mode.RACE: SoloMode(
        source=Source.RACE,
        route="races:race",
        title=Mode.RACE.label,
        allows_restart=False,
        shares_tiles=True,
        partial="races/game.html",
        reply="races/game.html",
    ),
    Mode.FROM_HERE: SoloMode(
        source=Source.REPLAY, route="solo:from_here", title=_("Unranked run"), allows_undo=True
    ),
}

ENDLESS = tuple(Mode(key) for key, mode in MODES.items() if mode.is_endless)
THROWAWAY = tuple(Mode(key) for key, mode in MODES.items() if not mode.is_on_record)


class Slot(NamedTuple):
    """One thing to play. A player has at most one run in progress in each."""

    mode: str
    number: int = 0
    """The round, the tutorial's step, the weekday or the race's id."""
    day: date | None = None

    @property
    def solo_mode(self) -> SoloMode:
        return MODES[self.mode]

    @property
    def title(self) -> str:
        # Translators: As in "5 Jan 2027", in the letters of Django's date filter.
        day = self.day and format_date(self.day, pgettext("date format", "j M Y"))
        return self.solo_mode.title % {"number": self.number, "day": day}

    @property
    def url(self) -> str:
        mode = self.solo_mode
        is_only_slot = mode.source in (Source.CHANCE, Source.REPLAY)
        return reverse(mode.route, args=[] if is_only_slot else [self.day or self.number])


class Origin(NamedTuple):
    """Where “Play from here” began a run."""

    slot: Slot
    """Of the game whose board it is, however many times that was played on from."""
    moves_made: int = 0
    has_new_tiles: bool = False
    """The tiles after that moment aren't those of the game."""

    def dump(self) -> dict[str, Any]:
        slot = self.slot._asdict() | {"day": self.slot.day and self.slot.day.isoformat()}
        return {"format": 1, **self._asdict(), "slot": slot}

    @classmethod
    def load(cls, stored: dict[str, Any]) -> Self:
        slot = stored["slot"]
        day = slot["day"] and date.fromisoformat(slot["day"])
        return cls(
            Slot(slot["mode"], slot["number"], day), stored["moves_made"], stored["has_new_tiles"]
        )
