"""The tutorial: five small rounds, each set up to show one thing."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.rules.board import Cells
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

SEED = "tutorial"


class Lesson(NamedTuple):
    title: "StrOrPromise"
    task: "StrOrPromise"
    explanation: "StrOrPromise"
    """Shown once the task is done."""
    goal: Goal
    opening: Cells

    @property
    def terms(self) -> Terms:
        return Terms(4, self.goal, limit=30, opening=self.opening)


_EMPTY = (0, 0, 0, 0)

LESSONS = {
    1: Lesson(
        pgettext_lazy("title of a lesson", "Slide"),
        _("Swipe left or press ←. Every tile slides as far as it can."),
        _("Two equal tiles that meet merge into one, worth twice as much."),
        Goal(GoalKind.TILE, tile=4),
        (*_EMPTY, *(0, 2, 0, 2), *_EMPTY, *_EMPTY),
    ),
    2: Lesson(
        pgettext_lazy("title of a lesson", "Build"),
        _("Merge the 4s, then the 8s. Watch for the new tile after each move."),
        _("Every move adds a 2 or a 4. Merging makes the room that keeps you going."),
        Goal(GoalKind.TILE, tile=16),
        (*_EMPTY, *(0, 0, 0, 4), *_EMPTY, *(8, 0, 0, 4)),
    ),
    3: Lesson(
        pgettext_lazy("title of a lesson", "Combo"),
        _("Find the one slide that merges both pairs at once."),
        _("That’s a combo. A tile merges only once in a move, so the two 8s wait for the next."),
        Goal(GoalKind.COMBO, count=1),
        (*_EMPTY, *_EMPTY, *(4, 4, 4, 4), *_EMPTY),
    ),
    4: Lesson(
        pgettext_lazy("title of a lesson", "Score"),
        _("A merge scores the tile that it makes. Keep sliding left for 56 points."),
        _("Tiles lined up by size fall like dominoes: 8, then 16, then 32 points."),
        Goal(GoalKind.SCORE, count=56),
        (*_EMPTY, *_EMPTY, *_EMPTY, *(16, 8, 4, 4)),
    ),
    5: Lesson(
        pgettext_lazy("title of a lesson", "Keep a corner"),
        _("Make 64 with Down and Left alone, so that the 32 never leaves its corner."),
        _(
            "Keep your large tiles in one corner and feed them from the side. "
            "That habit wins games."
        ),
        Goal(GoalKind.TILE, tile=64),
        # Every order of Down and Left clears this board. On most boards some order gets stuck.
        (*_EMPTY, *_EMPTY, *(2, 4, 8, 0), *(32, 16, 8, 2)),
    ),
}
