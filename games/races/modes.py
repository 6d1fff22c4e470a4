"""A racer's run is a solo run in this mode. Its slot's number is the race's id."""

from datetime import datetime

from django.db.models import QuerySet

from accounts.models import Player
from games.races import boards
from games.solo.models import Ending, Run
from games.solo.modes import Mode, Slot, SoloMode, register


@register
class RaceMode(SoloMode[Run]):
    key = Mode.RACE
    title = key.label
    route = "races:race"
    allows_restart = False
    shares_tiles = True
    partial_template = "races/game.html"
    reply_template = "races/game.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        return boards.fresh_run(slot, player, now)

    def finished_run_to_show(self, runs: QuerySet[Run]) -> Run | None:
        """A racer gets one board, so a locked one stays on show."""
        return runs.exclude(ending__in=["", Ending.TIME_UP]).order_by("score").last()
