"""A racer's run is a solo run in this mode. Its slot's number is the race's id."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.races import boards
from games.races.models import RACE_MODE, Entry, Phase, Status
from games.rules.refusals import Refused
from games.solo.models import Ending, Run
from games.solo.modes import Slot, SoloMode
from games.solo.play.writer import Stale


class RaceMode(SoloMode[Run], key=RACE_MODE):
    title = _("Race")
    route = "races:race"
    allows_restart = False
    shares_tiles = True
    partial_template = "races/game.html"
    reply_template = "races/game.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        """This player's unsaved run, if they are in the running race and haven't moved yet."""
        entries = Entry.objects.filter(race=slot.number).select_related("race", "racer")
        entry = player and entries.filter(racer__player=player).first()
        if not (player and entry):
            raise Refused("not_yours")
        if entry.race.phase != Phase.RUNNING or entry.racer.status != Status.IN:
            raise Refused("time_up")
        if entry.run_id:
            raise Stale(slot)
        run = boards.unsaved_run(entry.race, now)
        run.player = player
        return run

    def finished_run_to_show(self, runs: QuerySet[Run]) -> Run | None:
        """A racer gets one board, so a locked one stays on show."""
        return runs.exclude(ending__in=["", Ending.TIME_UP]).order_by("score").last()
