"""A racer's run is a solo run in one of these modes. Its slot's number is the race's id."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.html.text_cache import render_compact
from games.races import boards, queries
from games.races.models import OPEN_RACE_MODE, RACE_MODE, Phase, Status
from games.races.open_races import pace
from games.races.writer import attempts
from games.realtime.database import poll
from games.rules.refusals import Refused
from games.solo.models import Ending, Run
from games.solo.modes import Slot, SoloMode
from games.solo.play.writer import Stale


class RaceMode(SoloMode[Run], key=RACE_MODE):
    title = _("Race")
    route = "races:race"
    allows_coach = False
    allows_restart = False
    shares_tiles = True
    partial_template = "races/game.html"
    reply_template = "races/game.html"

    def deal(self, slot: Slot, player: Player | None, now: datetime) -> Run:
        """This player's unsaved run, if they can play in the race and haven't moved yet."""
        attempt = player and queries.attempt_of(player.pk, slot.number)
        if not (player and attempt):
            raise Refused("not_yours")
        is_in_play = attempt.race.phase in (Phase.RUNNING, Phase.OPEN) and not attempt.is_finished
        if not is_in_play or attempt.racer_status != Status.IN:
            raise Refused("time_up")
        if attempt.run_id:
            raise Stale(slot)
        run = boards.unsaved_run(attempt.race, now)
        run.player = player
        return run

    def finished_run_to_show(self, runs: QuerySet[Run]) -> Run | None:
        """A racer gets one board, so a locked one stays on show."""
        return runs.exclude(ending__in=["", Ending.TIME_UP]).order_by("score").last()


class OpenRaceMode(RaceMode, key=OPEN_RACE_MODE):
    title = _("Open race")
    notes_points = True
    partial_template = "races/open_races/game.html"
    reply_template = "races/open_races/game.html"

    def slot_contesting(self, seed: str) -> Slot | None:
        # It is plain SQL, since each move of an unranked run asks.
        query = "SELECT id FROM races_race WHERE seed = %s AND phase = %s"
        race_ids = poll(query, seed, Phase.OPEN.value)
        return Slot(self.key, race_ids[0]) if race_ids else None

    def note_points(self, run: Run) -> None:
        attempts.note_split(run)

    def partial_context(self, run: Run) -> dict[str, Any]:
        leaders = pace.of_leader(run) if run.pk and not run.ending else None
        return {"pace": render_compact("races/open_races/pace.html", pace=leaders, run=run)}
