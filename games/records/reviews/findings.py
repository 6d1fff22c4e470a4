"""What the page of a finished review shows: each costly move or turn beside the better one."""

from difflib import SequenceMatcher
from typing import Any, NamedTuple

from games.bots.review import Verdict
from games.coach.review import Moment
from games.matches.models import Outcome
from games.matches.review import Reviewer, ShownTurn
from games.records.models import MatchReview, Review
from games.records.replays.words import DIRECTIONS
from games.records.reviews import chances, words
from games.rules.board import Cells, slide
from games.rules.results import Reason

_RESULTS: dict[str, float] = {Outcome.WON: 1, Outcome.DREW: 0.5, Outcome.LOST: 0}
_CUT_SHORT = (Reason.RESIGNED, Reason.TIMEOUT, Reason.LEFT, Reason.TOO_LONG)


class FlaggedMove(NamedTuple):
    moment: Moment
    reason: str
    played: str
    better: str
    after_played: Cells
    after_better: Cells


class Step(NamedTuple):
    text: str
    is_shared: bool
    """Whether the other turn takes it too."""


class Option(NamedTuple):
    steps: list[Step]
    board: Cells
    points: int
    percent: int


class FlaggedTurn(NamedTuple):
    verdict: Verdict
    reason: str
    made: Option
    better: Option
    gap: int
    """The difference between the scores, whoever led."""


def run_findings(review: Review) -> dict[str, Any]:
    return {
        "findings_template": "records/reviews/run_findings.html",
        "moments": [_flagged_move(moment) for moment in review.moments],
        "own_moves": review.run.moves_made - review.run.inherited,
    }


def match_findings(review: MatchReview) -> dict[str, Any]:
    verdicts, match = review.verdicts, review.seat.match
    result, is_cut_short = _RESULTS[review.seat.outcome], match.reason in _CUT_SHORT
    chart = chances.draw(verdicts, result, is_cut_short=is_cut_short, inherited=match.inherited)
    return {
        "findings_template": "records/reviews/match_findings.html",
        "chart": chart,
        "is_cut_short": is_cut_short,
        "turns_studied": len(verdicts),
        "turns": verdicts[-1].turn if verdicts else 0,
        "flagged": [flagged_turn(each, review.reviewer) for each in verdicts if each.mistake],
    }


def _flagged_move(moment: Moment) -> FlaggedMove:
    played, better = slide(moment.cells, moment.played), slide(moment.cells, moment.better)
    names = str(DIRECTIONS[moment.played]), str(DIRECTIONS[moment.better])
    return FlaggedMove(moment, words.reason_for(moment), *names, played.cells, better.cells)


def flagged_turn(verdict: Verdict, reviewer: Reviewer) -> FlaggedTurn:
    mistake = verdict.mistake
    assert mistake
    made, better = (reviewer.show(mistake.board, each) for each in (mistake.made, mistake.better))
    blocks = SequenceMatcher(a=made.steps, b=better.steps).get_matching_blocks()
    shared = [(a + offset, b + offset) for a, b, size in blocks for offset in range(size)]
    return FlaggedTurn(
        verdict,
        reviewer.explain(mistake.reason),
        made=_option(made, {a for a, _ in shared}, verdict.chance),
        better=_option(better, {b for _, b in shared}, mistake.better_chance),
        gap=abs(mistake.lead),
    )


def _option(turn: ShownTurn, shared: set[int], chance: float) -> Option:
    steps = [Step(text, index in shared) for index, text in enumerate(turn.steps)]
    return Option(steps, turn.board, turn.points, chances.percent(chance))
