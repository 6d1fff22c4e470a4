"""The ways to play alone. Any app can add one, with no migration:

1. Subclass `SoloMode` with a key of up to 16 characters, as in `class Tiny(Endless, key="tiny")`.
   That registers it. Do so in `builtin_modes.py`, or in a module that `AppConfig.ready` imports.
2. Give it a page, named as its `route` says:
   `path("tiny/", pages.game, {"mode": "tiny"}, name="tiny")`.
"""

from datetime import date, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from django.db import models
from django.http import HttpRequest
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.translation import pgettext

from accounts.models import Player
from games.rules.refusals import Refused

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_Run = TypeVar("_Run", bound=models.Model)
"""Always `Run`, which can't be imported here because its module imports this one."""


class Mode(StrEnum):
    """The keys of the modes that other code asks for by name. A new mode needs none."""

    CLASSIC = "classic"
    EASY = "easy"
    THREE = "3x3"
    SIX = "6x6"
    ROUND = "round"
    PLAYER_ROUND = "player_round"
    CLUB_ROUND = "club_round"
    DRAFT_TRIAL = "draft_trial"
    DAILY = "daily"
    PRACTICE = "practice"
    FROM_HERE = "from_here"


class SoloMode(Generic[_Run]):
    """All that differs between modes: what a run allows, how it is dealt and how it is shown."""

    key: str
    """Its runs store this, so it must never change."""
    title: "StrOrPromise"
    """It may contain `%(number)s` or `%(day)s`, which the slot fills in."""
    route: str
    """The name of its page's URL."""
    has_one_slot = False
    """Otherwise its URL takes the slot's date or number."""
    has_days = False
    """Its slots are dates."""

    is_endless = False
    """It has no goal, and every run gets a seed of its own."""
    counts = False
    """A run earns something: stars, a streak or a best score."""
    is_ranked = False
    """A run that counts is compared with other players' runs."""
    shares_tiles = False
    """Rivals are playing the same tiles at the same time."""
    is_on_record = True
    """Its runs are resumed, and shown in the history. Otherwise its page always starts afresh."""
    is_on_map = False
    plays_offline = False
    """A browser may play it with no connection. Unless it is endless, its tiles are given away."""
    is_for_staff = False
    has_one_attempt = False
    allows_undo = False
    allows_coach = True
    allows_restart = True
    shows_stars = True
    notes_points = False

    heading_template: str
    partial_template = "solo/play/game.html"
    """The template for the reply to an ordinary move."""
    reply_template = "solo/play/reply.html"
    """The template for a reply with a new run, the end of a run or a notice."""

    def __init_subclass__(cls, key: str = "") -> None:
        """A subclass without a key is only a base for others."""
        super().__init_subclass__()
        if key:
            cls.key = key
            _REGISTERED[key] = cls()

    def title_of(self, slot: "Slot") -> str:
        # Translators: As in "5 Jan 2027", in the letters of Django's date filter.
        day = slot.day and format_date(slot.day, pgettext("date format", "j M Y"))
        return self.title % {"number": slot.number, "day": day}

    def url_of(self, slot: "Slot") -> str:
        return reverse(self.route, args=[] if self.has_one_slot else [slot.day or slot.number])

    def check_open(self, slot: "Slot", player: Player | None, now: datetime) -> None:
        """Raise Refused if the player may not play this slot."""
        if self.is_for_staff and not (player and player.is_staff):
            raise Refused("staff_only")

    def can_be_retried(self, slot: "Slot") -> bool:
        """Whether a replay or a review of a run with a goal offers another attempt."""
        return False

    def deal(self, slot: "Slot", player: Player | None, now: datetime) -> _Run:
        """The slot's opening board, made with `openings.unsaved_run`. It may raise Refused."""
        raise NotImplementedError

    def finished_run_to_show(self, runs: models.QuerySet[_Run]) -> _Run | None:
        """Which of a player's runs in a slot to show if none is in progress. None starts afresh."""
        return None

    def page_context(self, run: _Run, request: HttpRequest, now: datetime) -> dict[str, Any]:
        """What its templates need beyond the board. An ordinary move doesn't ask for it."""
        return {}

    def partial_context(self, run: _Run) -> dict[str, Any]:
        """What its partial prints beyond the board, and never tests. Every move asks for it."""
        return {}

    def slot_contesting(self, seed: str) -> "Slot | None":
        """Its slot in which rivals can still play on a seed that another mode's run has."""
        return None

    def secret_until(self, slot: "Slot", viewer: Player | None) -> datetime | None:
        """Until when others can play for a result on the slot's tiles, if it has such a date.

        Till then its runs aren't reviewed or shown to this viewer, and copies get new tiles.
        """
        return None

    def note_points(self, run: _Run) -> None:
        """With `notes_points`, it is called in the transaction that saves moves which score."""


_REGISTERED: dict[str, SoloMode[Any]] = {}


def is_registered(mode: str) -> bool:
    return mode in _REGISTERED


def endless_modes() -> list[str]:
    return [mode.key for mode in _REGISTERED.values() if mode.is_endless]


def slot_contesting(seed: str) -> "Slot | None":
    """While there is such a slot, the seed's tiles are a secret."""
    return next(filter(None, (mode.slot_contesting(seed) for mode in _REGISTERED.values())), None)


def unrecorded_modes() -> list[str]:
    return [mode.key for mode in _REGISTERED.values() if not mode.is_on_record]


class Slot(NamedTuple):
    """One thing to play. A player has at most one run in progress in each."""

    mode: str
    number: int = 0
    """Which one it is, in a mode that has several: for example, the round's number."""
    day: date | None = None

    @property
    def solo_mode(self) -> SoloMode[Any]:
        return _REGISTERED[self.mode]

    @property
    def title(self) -> str:
        return self.solo_mode.title_of(self)

    @property
    def url(self) -> str:
        return self.solo_mode.url_of(self)


class Origin(NamedTuple):
    """Where “Play from here” began a run."""

    slot: Slot
    """The slot of the original game, even if this run was begun from another such run.

    If the game's tiles were being contested in another slot, it is that one.
    """
    moves_made: int = 0
    has_new_tiles: bool = False
    """Whether the tiles after that moment differ from those of the original game."""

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
