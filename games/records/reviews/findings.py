"""What the page of a match's review shows: each costly turn beside the better one."""

from difflib import SequenceMatcher
from typing import Any

from games.bots.review import Verdict
from games.matches.models import Outcome
from games.matches.review import Reviewer, ShownTurn
from games.records.models import MatchReview
from games.records.reviews import chances
from games.rules.results import Reason

_RESULTS: dict[str, float] = {Outcome.WON: 1, Outcome.DREW: 0.5, Outcome.LOST: 0}
_CUT_SHORT = (Reason.RESIGNED, Reason.TIMEOUT, Reason.LEFT, Reason.TOO_LONG)


def match_findings(review: MatchReview) -> dict[str, Any]:
    verdicts, match = review.verdicts, review.seat.match
    result, is_cut_short = _RESULTS[review.seat.outcome], match.reason in _CUT_SHORT
    chart = chances.draw(verdicts, result, is_cut_short=is_cut_short, inherited=match.inherited)
    return {
        "chart": chart,
        "is_cut_short": is_cut_short,
        "turns_studied": len(verdicts),
        "turns": verdicts[-1].turn if verdicts else 0,
        "flagged": [flagged_turn(each, review.reviewer) for each in verdicts if each.mistake],
    }


def flagged_turn(verdict: Verdict, reviewer: Reviewer) -> dict[str, Any]:
    mistake = verdict.mistake
    assert mistake
    made, better = (reviewer.show(mistake.board, each) for each in (mistake.made, mistake.better))
    blocks = SequenceMatcher(a=made.steps, b=better.steps).get_matching_blocks()
    shared = [(a + offset, b + offset) for a, b, size in blocks for offset in range(size)]
    return {
        "verdict": verdict,
        "reason": reviewer.explain(mistake.reason),
        "made": _option(made, {a for a, _ in shared}, verdict.chance),
        "better": _option(better, {b for _, b in shared}, mistake.better_chance),
        "gap": abs(mistake.lead),
    }


def _option(turn: ShownTurn, shared: set[int], chance: float) -> dict[str, Any]:
    """`shared` has the indexes of the steps that the other turn takes too."""
    steps = [{"text": text, "is_shared": index in shared} for index, text in enumerate(turn.steps)]
    return turn._asdict() | {"steps": steps, "percent": chances.percent(chance)}
