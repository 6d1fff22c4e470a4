"""What the page of an endless run's review shows."""

from typing import Any

from games.coach.reasons import LOCKS
from games.coach.review import Mark, Moment, Summary, costliest, habits
from games.coach.review.trials import SLIGHT_GAP
from games.records.models import Review
from games.records.replays.words import DIRECTIONS
from games.records.reviews import outlook, words
from games.rules.board import is_locked, slide
from games.rules.runs import WINNING_TILE

_BEGINNERS_TILE = 512
"""A game that got no further is shown only the moves whose fault is plain."""
_PLAIN_GAP = 0.2
"""So much less chance of survival is a reason in itself."""
_MOST_LISTED = 100
_COUNTED = (Mark.BEST, Mark.GOOD, Mark.INACCURACY, Mark.MISTAKE, Mark.BLUNDER)


def run_findings(review: Review) -> dict[str, Any]:
    moments, summary, run = review.moments, review.summary, review.run
    if not summary:
        return {"flagged": [flagged_move(moment) for moment in moments]}
    candidates = moments
    if run.largest_tile <= _BEGINNERS_TILE:
        candidates = [each for each in moments if _is_plain(each, summary)] or moments
    shown = costliest(candidates, including=summary.lost_at)
    listed = sorted(moments, key=lambda moment: -moment.cost)[:_MOST_LISTED]
    flagged = [flagged_move(moment) for moment in shown]
    lapses = habits.lapses(summary.habits) if run.largest_tile < WINNING_TILE else []
    return {
        "summary": summary,
        "accuracy": None if summary.accuracy is None else int(100 * summary.accuracy),
        "counts": [
            {"mark": mark.name.lower(), "label": words.MARKS[mark], "moves": moves}
            for mark, moves in zip(_COUNTED, map(summary.marks.count, _COUNTED), strict=True)
        ],
        "has_forced_moves": Mark.FORCED in summary.marks,
        "luck": words.luck(summary.luck),
        "chart": outlook.draw(summary, shown),
        "is_locked": is_locked(run.position.cells),
        "is_shortened": summary.start > run.inherited,
        "habits": [words.habit(lapse) for lapse in lapses],
        "flagged": flagged,
        "shows_survival": any("is_risky" in move for move in flagged),
        "flagged_count": len(moments),
        "listed": [_named_move(moment) for moment in sorted(listed)],
    }


def _is_plain(moment: Moment, summary: Summary) -> bool:
    is_risky = moment.survival is not None and moment.survival.gap >= _PLAIN_GAP
    return bool(moment.reason) or is_risky or moment.moves_made == summary.lost_at


def _named_move(moment: Moment) -> dict[str, Any]:
    return {
        "moment": moment,
        "played": DIRECTIONS[moment.played],
        "better": DIRECTIONS[moment.better],
    }


def flagged_move(moment: Moment) -> dict[str, Any]:
    move = _named_move(moment) | {
        "reason": words.reason_for(moment),
        "after_played": slide(moment.cells, moment.played).cells,
        "after_better": slide(moment.cells, moment.better).cells,
    }
    if survival := moment.survival:
        played, better = map(words.survival, survival)
        # Two chances that are alike would only make the move look harmless.
        if survival.gap >= SLIGHT_GAP and played != better:
            move |= {"is_risky": True, "played_chance": played, "better_chance": better}
        elif not (moment.reason and moment.reason.code in LOCKS):
            move["costs_later"] = True
            if max(moment.cells) > _BEGINNERS_TILE:  # Earlier, the figure is too noisy to give.
                move["lost_percent"] = round(100 * moment.loss)
    return move
