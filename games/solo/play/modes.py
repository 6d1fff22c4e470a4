"""The endless games, and the runs that “Play from here” begins."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.rules.chance import opening_board
from games.rules.refusals import Refused
from games.rules.terms import Terms
from games.solo.models import Run
from games.solo.models.rounds import new_seed
from games.solo.modes import Mode, Slot, SoloMode, register
from games.solo.play.openings import unsaved_run


class Endless(SoloMode[Run]):
    side: int
    has_one_slot = True
    is_endless = True
    counts = True
    is_ranked = True
    allows_undo = True
    heading_template = "solo/play/endless_heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        terms = Terms(self.side, opening=opening_board(self.side, new_seed()))
        return unsaved_run(slot, terms, new_seed(), now)


@register
class Classic(Endless):
    key = Mode.CLASSIC
    title = key.label
    route = "solo:classic"
    side = 4


@register
class Easy(Endless):
    key = Mode.EASY
    title = key.label
    route = "solo:easy"
    side = 5


@register
class FromHere(SoloMode[Run]):
    """Its runs are started by `from_here.start`, so it has no board of its own to deal."""

    key = Mode.FROM_HERE
    title = _("Unranked run")
    route = "solo:from_here"
    has_one_slot = True
    allows_undo = True
    heading_template = "solo/play/from_here_heading.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        raise Refused("no_moment_chosen")

    def finished_run_to_show(self, runs: QuerySet[Run]) -> Run | None:
        finished = runs.filter(finished_at__isnull=False, is_set_aside=False)
        return finished.order_by("finished_at").last()
