"""What the review of a lost round or daily shows: where its goal slipped away, and why."""

from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.coach.rounds.reasons import GoalMistake
from games.coach.rounds.review import Slip, Verdict
from games.records.replays.access import withheld_until
from games.records.replays.words import DIRECTIONS
from games.records.reviews.words import sentence_for
from games.rules.board import slide
from games.solo.models import Run
from games.solo.modes import Mode, Slot

_SENTENCES = {
    # Translators: Here and below, "better" names the better move, such as "Left". It may be quoted.
    GoalMistake.MISSED_CLEAR: _("%(better)s would have met the goal at once."),
    GoalMistake.MERGED_GOAL_TILES: _(
        "This move merged two %(tile)ss that the goal needed. A %(second)s doesn’t count."
    ),
    GoalMistake.TOO_FEW_MOVES: _("After this move, too few moves were left for the goal."),
    GoalMistake.MISSED_COMBO: _("%(better)s would have merged two pairs at once: a combo."),
    GoalMistake.NO_COMBO_READY: _("%(better)s would have lined up two pairs for a combo."),
    GoalMistake.LONE_MERGE: _(
        "This move merged only a pair of %(tile)ss. %(better)s would have saved them for a combo."
    ),
    GoalMistake.FEWER_MERGES: _("%(better)s would have merged a pair of %(tile)ss."),
    GoalMistake.EQUALS_APART: _("%(better)s would have left two %(tile)ss closer together."),
    GoalMistake.TILES_APART: _(
        "%(better)s would have left your %(second)s closer to your %(tile)s."
    ),
}


def check_reviewable(run: Run) -> None:
    """For a finished run of the viewer's own that has a goal."""
    if not run.missed_goal:
        raise BadRequest(gettext("The coach reviews a round or a Daily Board only if it was lost."))
    slot = run.origin.slot if run.origin else run.slot
    if slot.solo_mode.secret_until(slot, None):
        raise PermissionDenied(gettext("The review opens once this board can no longer count."))
    # An account can get a guest's finished attempt while its own, which counts, is still open.
    attempt = Slot(Mode.DAILY, day=slot.day)
    if withheld_until(run) and run.player.runs.in_slot(attempt).in_progress().exists():
        raise PermissionDenied(gettext("The review opens once you have finished that Daily Board."))


def goal_findings(verdict: Verdict, run: Run) -> dict[str, Any]:
    lost_first = sorted(verdict.slips, key=lambda slip: slip.moves_made != verdict.lost_at)
    slips = [_shown(slip, run) for slip in lost_first]
    return {
        "goal_verdict": verdict,
        "lost": None if verdict.lost_at is None else slips[0],
        "slips": slips,
        "own_moves": run.moves_made - run.inherited,
    }


def reason_for(slip: Slip) -> str:
    """Empty where the coach has no plain reason."""
    if not slip.reason:
        return ""
    code, params = slip.reason
    if code not in _SENTENCES:
        return sentence_for(slip.reason, slip.better)
    return _SENTENCES[GoalMistake(code)] % {"better": DIRECTIONS[slip.better], **params}


def _shown(slip: Slip, run: Run) -> dict[str, Any]:
    return {
        "slip": slip,
        "number": slip.moves_made + 1,
        "moves_left": run.terms.limit - slip.moves_made,
        "reason": reason_for(slip),
        "played": DIRECTIONS[slip.played],
        "better": DIRECTIONS[slip.better],
        "after_played": slide(slip.cells, slip.played).cells,
        "after_better": slide(slip.cells, slip.better).cells,
        "played_chance": gettext("No chance") if slip.is_out_of_reach else _odds(slip.chance),
        "better_chance": gettext("Cleared!") if slip.is_clear_missed else _odds(slip.better_chance),
    }


def _odds(chance: float) -> str:
    """In steps of 5%, since the play-outs are no more exact than that."""
    percent = 5 * round(20 * chance)
    if percent == 0:
        return gettext("Almost no chance")
    if percent == 100:
        return gettext("Almost sure to clear")
    return gettext("About %(percent)s%% to clear") % {"percent": percent}
